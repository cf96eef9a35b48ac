import type { Handlers } from "../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../server/http/endpoints.ts";
import {
  botHeatNumbered,
  handIn,
  handInAsked,
} from "../../../../../../server/rooms/bots/hand-ins.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/heats/{heat}/bot", {
  GET: ({ rooms, snapshot, playerId, params }) =>
    handInAsked(rooms, snapshot, botHeatNumbered(snapshot.room, params.heat), playerId),

  async PUT({ rooms, caller, code, params, body }) {
    const { held, created } = await handIn(rooms, caller, code, params.heat, body);
    return { answer: held, created };
  },
});
