import type { Handlers } from "../../../server/http/context.ts";
import { linkDevice, listDevices } from "../../../server/http/devices.ts";
import { endpoints } from "../../../server/http/endpoints.ts";

export const handler: Handlers = endpoints("/api/me/devices", {
  GET: ({ ctx }) => listDevices(ctx),

  async POST({ ctx, body: { code, merge } }) {
    await linkDevice(ctx, code, merge);
    return await listDevices(ctx);
  },
});
