import { noContent } from "../../../../server/http/body.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { cutOffDevice } from "../../../../server/http/devices.ts";
import { only } from "../../../../server/http/handlers.ts";

export const handler: Handlers = only({
  async DELETE(ctx) {
    await cutOffDevice(ctx, ctx.params.device);
    return noContent();
  },
});
