import { LinkRequest } from "../../../protocol/requests.ts";
import { readJson } from "../../../server/http/body.ts";
import type { Handlers } from "../../../server/http/context.ts";
import { linkDevice, listDevices } from "../../../server/http/devices.ts";
import { only } from "../../../server/http/handlers.ts";

export const handler: Handlers = only({
  GET: async (ctx) => Response.json(await listDevices(ctx)),

  async POST(ctx) {
    const { code, merge } = await readJson(ctx.req, LinkRequest);
    await linkDevice(ctx, code, merge);
    return Response.json(await listDevices(ctx));
  },
});
