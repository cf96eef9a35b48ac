import { courseNamed, gameNamed } from "../../leaderboard/courses.ts";
import { issueTickets } from "../../leaderboard/tickets.ts";
import { TicketRequest } from "../../protocol/requests.ts";
import type { TicketsResponse } from "../../protocol/responses.ts";
import { chargeAddress } from "../../server/admission.ts";
import { readJson } from "../../server/body.ts";
import { type Handlers, only } from "../../server/context.ts";
import { welcome } from "../../server/cookie.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const { game, mode, spares: count } = await readJson(ctx.req, TicketRequest);
    // The request has paid for one. Signing a spare costs far less than a request does.
    if (count > 0) chargeAddress(ctx, "addressTickets", count / 4);
    const { arcade } = ctx.state.site;
    const course = await arcade.dailyRules.courseAt(courseNamed(gameNamed(game), mode));
    const [ticket, ...spares] = await issueTickets(arcade, await welcome(ctx), course, 1 + count);
    const body: TicketsResponse = count > 0 ? { ...ticket, spares } : ticket;
    return Response.json(body, { status: 201 });
  },
});
