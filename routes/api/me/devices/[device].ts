import type { Handlers } from "../../../../server/http/context.ts";
import { cutOffDevice } from "../../../../server/http/devices.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";

export const handler: Handlers = endpoints("/api/me/devices/{device}", {
  async DELETE({ ctx, params }) {
    await cutOffDevice(ctx, params.device);
  },
});
