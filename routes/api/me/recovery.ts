import type { Handlers } from "../../../server/http/context.ts";
import { makeRecoveryKey } from "../../../server/http/devices.ts";
import { endpoints } from "../../../server/http/endpoints.ts";

export const handler: Handlers = endpoints("/api/me/recovery", {
  POST: async ({ ctx }) => ({ key: await makeRecoveryKey(ctx) }),
});
