import type { Handlers } from "../../../server/http/context.ts";
import { only } from "../../../server/http/handlers.ts";
import { levelShown } from "../../../server/pages/level.ts";
import { pictureResponse, previewOf } from "../../../server/pages/pictures/pictures.tsx";

export const handler: Handlers = only({
  async GET(ctx) {
    const { course } = await levelShown(ctx);
    return pictureResponse(previewOf(course), "image/png", true);
  },
});
