import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { linkDevice, listDevices } from "../../../server/http/features/devices.ts";

export const handler: Handlers = endpoints("/api/me/devices", {
  GET: ({ ctx }) => listDevices(ctx),

  async POST({ ctx, body: { code, merge } }) {
    await linkDevice(ctx, code, merge);
    return await listDevices(ctx);
  },
});
