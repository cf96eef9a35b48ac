import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { cutOffDevice } from "../../../../server/http/features/devices.ts";

export const handler: Handlers = endpoints("/api/me/devices/{device}", {
  async DELETE({ ctx, params }) {
    await cutOffDevice(ctx, params.device);
  },
});
