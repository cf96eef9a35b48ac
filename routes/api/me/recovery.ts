import { type Handlers, only } from "../../../server/context.ts";
import { makeRecoveryKey } from "../../../server/devices.ts";

export const handler: Handlers = only({
  POST: async (ctx) => Response.json({ key: await makeRecoveryKey(ctx) }, { status: 201 }),
});
