import type { JSX } from "preact";
import { type Refused, RoomForms } from "../components/rooms/RoomForms.tsx";
import { Code, Name } from "../components/rooms/parts.tsx";
import { roomPages } from "../protocol/paths.ts";
import { readForm, seeOther } from "../server/http/body.ts";
import type { Context, Handlers, PageData, PageProps } from "../server/http/context.ts";
import { welcome } from "../server/http/cookie.ts";
import { needCookie, orRefused, PRIVATE } from "../server/http/forms.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { makeRoom, roomAsked } from "../server/http/rooms.ts";
import { join } from "../server/pages/room.ts";
import { roomsOf } from "../server/rooms/of-player.ts";
import { isHost } from "../server/rooms/rooms.ts";

/** A form can be sent twice before its page's script has come. */
const SECOND_PRESS_MS = 10_000;

interface Hall {
  rooms: { code: string; title: string; isHost: boolean }[];
  refused?: Refused;
}

async function show(ctx: Context, refused?: Refused): Promise<PageData<Hall>> {
  const playerId = await welcome(ctx);
  const rooms = (await roomsOf(ctx.state.site.rooms, playerId)).map((snapshot) => (
    { code: snapshot.room.code, title: snapshot.room.title, isHost: isHost(snapshot, playerId) }
  ));
  ctx.state.head = { title: "Rooms" };
  return { data: { rooms, refused }, headers: PRIVATE };
}

export const handler: Handlers<Hall> = pageHandlers({
  GET: (ctx) => show(ctx),

  async POST(ctx) {
    const typed: Refused["typed"] = Object.fromEntries(await readForm(ctx.req));
    const { title, code = "", name = "" } = typed;
    return await orRefused(async () => {
      if (title === undefined) return await join(ctx, await roomAsked(ctx, code), name);
      needCookie(ctx, "a room");
      return seeOther(roomPages.room((await makeRoom(ctx, title, SECOND_PRESS_MS)).code));
    }, (detail) => show(ctx, { typed, detail }));
  },
});

export default function RoomsPage({ data: { rooms, refused } }: PageProps<Hall>): JSX.Element {
  return (
    <main class="narrow">
      <h1>Rooms</h1>
      <RoomForms refused={refused} />
      {rooms.length > 0 && (
        <section class="card">
          <h2>Your rooms</h2>
          <ul class="roster">
            {rooms.map(({ code, title, isHost }) => (
              <li key={code}>
                <div>
                  <a href={roomPages.room(code)}>
                    <Name>{title}</Name>
                  </a>{" "}
                  {isHost && <small class="dim">You are the host</small>}
                </div>
                <Code code={code} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}
