import { noContent } from "../../../../server/body.ts";
import { type Handlers, only } from "../../../../server/context.ts";
import { cutOffDevice } from "../../../../server/devices.ts";

export const handler: Handlers = only({
  async DELETE(ctx) {
    await cutOffDevice(ctx, ctx.params.device);
    return noContent();
  },
});
