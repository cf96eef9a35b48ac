import type { Handlers } from "../../../server/http/context.ts";
import { only } from "../../../server/http/handlers.ts";
import { cardAsked } from "../../../server/pages/daily-card.ts";
import { cardPreviewOf, pictureResponse } from "../../../server/pages/pictures/pictures.tsx";

export const handler: Handlers = only({
  GET: async (ctx) => pictureResponse(cardPreviewOf(await cardAsked(ctx)), "image/png", true),
});
