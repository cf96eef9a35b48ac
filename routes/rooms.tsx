import type { JSX } from "preact";
import { type OwnRoom, OwnRooms } from "../components/rooms/OwnRooms.tsx";
import { type Refused, RoomForms } from "../components/rooms/RoomForms.tsx";
import { roomPages } from "../protocol/paths.ts";
import type { Context, Handlers, PageData, PageProps } from "../server/http/context.ts";
import { makeRoom, roomAsked } from "../server/http/features/rooms.ts";
import { cardAsked, ownerOf, signInAndLand } from "../server/http/features/sign-in.ts";
import { welcome } from "../server/http/guards/cookie.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { readForm, seeOther } from "../server/http/messages/body.ts";
import { needCookie, orRefused, PRIVATE } from "../server/http/messages/forms.ts";
import { makeClass } from "../server/pages/class.ts";
import { join, makeTogether, ownRooms } from "../server/pages/room.ts";
import { isMeantAsCard } from "../server/players/cards.ts";

/** A repeat this soon is a second press, as a form can be sent twice before its script loads. */
const SECOND_PRESS_MS = 10_000;

interface Hall {
  rooms: OwnRoom[];
  refused?: Refused;
}

async function show(ctx: Context, refused?: Refused): Promise<PageData<Hall>> {
  const rooms = await ownRooms(ctx, await welcome(ctx));
  ctx.state.head = { title: "Rooms", owner: rooms.length > 0 ? await ownerOf(ctx) : undefined };
  return { data: { rooms, refused }, headers: PRIVATE };
}

export const handler: Handlers<Hall> = pageHandlers({
  GET: (ctx) => show(ctx),

  async POST(ctx) {
    const typed: Refused["typed"] = Object.fromEntries(await readForm(ctx.req));
    const { title, unit, together, code = "" } = typed;
    return await orRefused(async () => {
      if (isMeantAsCard(code)) {
        needCookie(ctx, "a card");
        return await signInAndLand(ctx, await cardAsked(ctx, code), !!typed.own);
      }
      if (title === undefined && !unit && !together) {
        return await join(ctx, await roomAsked(ctx, code), typed);
      }
      needCookie(ctx, "a room");
      if (together) return seeOther(await makeTogether(ctx, together, SECOND_PRESS_MS));
      if (unit) return seeOther(await makeClass(ctx, typed.class ?? "", unit, SECOND_PRESS_MS));
      return seeOther(
        roomPages.room((await makeRoom(ctx, title!, { repeatMs: SECOND_PRESS_MS })).code),
      );
    }, (detail, code) => show(ctx, { typed, detail, code }));
  },
});

export default function RoomsPage(
  { data: { rooms, refused }, state }: PageProps<Hall>,
): JSX.Element {
  const now = state.site.arcade.now();
  return (
    <main class="narrow">
      <h1>Rooms</h1>
      <OwnRooms title="A heat is open" rooms={rooms.filter(({ isOpen }) => isOpen)} now={now} />
      <RoomForms refused={refused} />
      <OwnRooms title="Your rooms" rooms={rooms.filter(({ isOpen }) => !isOpen)} now={now} />
    </main>
  );
}
