import { type Handlers, only } from "../../../server/context.ts";
import { makeLinkCode } from "../../../server/devices.ts";

export const handler: Handlers = only({
  POST: async (ctx) => Response.json(await makeLinkCode(ctx), { status: 201 }),
});
