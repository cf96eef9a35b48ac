import type { Handlers } from "../../../server/http/context.ts";
import { makeLinkCode } from "../../../server/http/devices.ts";
import { only } from "../../../server/http/handlers.ts";

export const handler: Handlers = only({
  POST: async (ctx) => Response.json(await makeLinkCode(ctx), { status: 201 }),
});
