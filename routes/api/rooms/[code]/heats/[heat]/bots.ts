import type { Handlers } from "../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../server/http/endpoints.ts";
import { botHeatNumbered } from "../../../../../../server/rooms/bots/hand-ins.ts";
import { tournamentOf } from "../../../../../../server/rooms/bots/tournament.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/heats/{heat}/bots", {
  GET: ({ store, snapshot, params }) =>
    tournamentOf(store, snapshot, botHeatNumbered(snapshot.room, params.heat)),
});
