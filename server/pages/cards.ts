// What the sheet of a room's cards shows, and what its buttons do.

import type { CardSheetProps } from "../../components/rooms/class/CardSheet.tsx";
import { roomPages } from "../../protocol/paths.ts";
import type { Context, PageData } from "../http/context.ts";
import { deviceCallerOf } from "../http/features/devices.ts";
import { hostUrlOf, hostVisit } from "../http/features/rooms.ts";
import { cardsOf } from "../http/features/sign-in.ts";
import { readForm, seeOther } from "../http/messages/body.ts";
import { PRIVATE } from "../http/messages/forms.ts";
import { sharedOrigin } from "../http/messages/network.ts";
import { qrOf } from "../http/messages/qr.ts";
import { findCard, issueCard } from "../players/cards.ts";
import { teamsAt } from "../rooms/members/teams.ts";
import { membersByName } from "../rooms/results/results.ts";
import { mapInSlices } from "../store/slices.ts";

export type CardsPage = CardSheetProps & { hostUrl: string };

export async function showCards(ctx: Context): Promise<PageData<CardsPage>> {
  const { snapshot, snapshot: { room, room: { title } }, code } = await hostVisit(ctx);
  const members = membersByName(snapshot);
  const { origin, obstacle } = sharedOrigin(ctx);
  ctx.state.head = { title: `Cards for ${title}` };
  const data = {
    code,
    title,
    hostUrl: hostUrlOf(ctx, room),
    teaches: !!room.teaching,
    address: new URL(origin).host + roomPages.all,
    isLocal: !!obstacle,
    cards: await mapInSlices(cardsOf(ctx, members), (card) => ({ ...card, qr: qrOf(card.url) })),
    cardless: members.filter(({ card }) => !card).map(({ name }) => name),
    members: members.map(({ name, registerId }) => ({ name, registerId })),
    teams: teamsAt(room).map(({ name }) => name),
  };
  return { data, headers: PRIVATE };
}

/** The form names the card that it replaces, so a second press finds nothing to do. */
export async function replaceCard(ctx: Context): Promise<Response> {
  const { code } = await hostVisit(ctx);
  const { rooms } = ctx.state.site;
  const found = (await findCard(rooms, (await readForm(ctx.req)).get("replace") ?? ""))?.seated;
  if (found?.room.code === code) {
    await issueCard(rooms, await deviceCallerOf(ctx), code, found.seat.value.id);
  }
  return seeOther(roomPages.cards(code));
}
