import type { Handlers } from "../../../server/http/context.ts";
import { makeRecoveryKey } from "../../../server/http/devices.ts";
import { only } from "../../../server/http/handlers.ts";

export const handler: Handlers = only({
  POST: async (ctx) => Response.json({ key: await makeRecoveryKey(ctx) }, { status: 201 }),
});
