import { type Handlers, only } from "../../../server/http/context.ts";
import { makeRecoveryKey } from "../../../server/http/devices.ts";

export const handler: Handlers = only({
  POST: async (ctx) => Response.json({ key: await makeRecoveryKey(ctx) }, { status: 201 }),
});
