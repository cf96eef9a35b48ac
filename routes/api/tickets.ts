import { gameNamed } from "../../leaderboard/boards.ts";
import { TicketRequest } from "../../protocol/requests.ts";
import { issueTicket } from "../../leaderboard/tickets.ts";
import { readJson } from "../../server/body.ts";
import { type Handlers, only } from "../../server/context.ts";
import { welcome } from "../../server/cookie.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { game, mode } = await readJson(ctx.req, TicketRequest);
    const playerId = await welcome(ctx);
    const ticket = await issueTicket(ctx.state.site.arcade, playerId, gameNamed(game), mode);
    return Response.json(ticket, { status: 201 });
  },
});
