import type { Handlers } from "../../../server/http/context.ts";
import { roomAsked } from "../../../server/http/features/rooms.ts";
import { pageHandlers } from "../../../server/http/handlers.ts";
import { joinFromPage, type PlayPage, showSeat } from "../../../server/pages/room.ts";

export const handler: Handlers<PlayPage> = pageHandlers({
  GET: async (ctx) => showSeat(ctx, await roomAsked(ctx)),
  POST: joinFromPage,
});

export { default } from "../[code].tsx";
