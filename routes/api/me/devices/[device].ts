import { noContent } from "../../../../server/http/body.ts";
import { type Handlers, only } from "../../../../server/http/context.ts";
import { cutOffDevice } from "../../../../server/http/devices.ts";

export const handler: Handlers = only({
  async DELETE(ctx) {
    await cutOffDevice(ctx, ctx.params.device);
    return noContent();
  },
});
