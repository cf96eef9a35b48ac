import { parse } from "../../protocol/fields.ts";
import { malformed } from "../../protocol/problem.ts";
import { PublicTicketRequest, type TicketRequest } from "../../protocol/requests.ts";
import type { Ticket } from "../../protocol/responses.ts";
import type { Context, Handlers } from "../../server/http/context.ts";
import { endpoints } from "../../server/http/endpoints.ts";
import { roomAsked } from "../../server/http/features/rooms.ts";
import { chargeAddress } from "../../server/http/guards/admission.ts";
import { welcome, welcomeEvenIfDown } from "../../server/http/guards/cookie.ts";
import { wholeCourse } from "../../server/levels/catalogue.ts";
import { issueHeatTickets } from "../../server/rooms/heats/runs.ts";
import { courseNamed, gameNamed } from "../../server/runs/courses.ts";
import { issueTickets } from "../../server/runs/tickets.ts";

async function issue(ctx: Context, asked: TicketRequest, count: number): Promise<Ticket[]> {
  const { arcade } = ctx.state.site;
  if (asked.room !== undefined) {
    if (asked.bot) throw malformed("bot", "a room has no board for bots");
    const { snapshot } = await roomAsked(ctx, asked.room);
    return await issueHeatTickets(arcade, snapshot, await welcome(ctx), asked, count);
  }
  const { game, mode } = parse(PublicTicketRequest, asked);
  const newest = await wholeCourse(arcade.store, courseNamed(gameNamed(game), mode));
  const course = await arcade.dailyRules.courseAt(newest);
  return await issueTickets(
    arcade,
    await welcomeEvenIfDown(ctx),
    course,
    count,
    asked.bot ? { bot: true } : {},
  );
}

export const handler: Handlers = endpoints("/api/tickets", {
  async POST({ ctx, body }) {
    // The request has paid for one ticket. Signing a spare costs far less than a request does.
    if (body.spares > 0) chargeAddress(ctx, "addressTickets", body.spares / 4);
    const [ticket, ...spares] = await issue(ctx, body, 1 + body.spares);
    return spares.length > 0 ? { ...ticket, spares } : ticket;
  },
});
