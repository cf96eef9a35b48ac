import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { makeRecoveryKey } from "../../../server/http/features/devices.ts";

export const handler: Handlers = endpoints("/api/me/recovery", {
  POST: async ({ ctx }) => ({ key: await makeRecoveryKey(ctx) }),
});
