import type { JSX } from "preact";
import { type OwnRoom, OwnRooms } from "../components/rooms/OwnRooms.tsx";
import { RoomForms } from "../components/rooms/RoomForms.tsx";
import { GameCard, type Highlights } from "../components/site/GameCard.tsx";
import { VIEWS } from "../components/views.ts";
import { GAME_IDS, GAMES } from "../game/registry.ts";
import NextDaily from "../islands/NextDaily.tsx";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { tokenOf, welcomeEvenIfDown } from "../server/http/cookie.ts";
import { unlessDown } from "../server/http/errors.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { readHighlights } from "../server/pages/home.ts";
import { ownRooms } from "../server/pages/room.ts";

interface Home {
  games: Highlights[];
  /** Those that have a heat open. */
  rooms: OwnRoom[];
}

export const handler: Handlers<Home> = pageHandlers({
  async GET(ctx) {
    const player = welcomeEvenIfDown(ctx);
    const [games, rooms = []] = await Promise.all([
      Promise.all(GAMES.map((game) => readHighlights(ctx, player, game))),
      tokenOf(ctx)
        ? player.then((id) => unlessDown(ctx.state.site.arcade, () => ownRooms(ctx, id)))
        : [],
    ]);
    return { data: { games, rooms: rooms.filter(({ isOpen }) => isOpen) } };
  },
});

export default function HomePage({ data, state }: PageProps<Home>): JSX.Element {
  const now = state.site.arcade.now();
  return (
    <main class="home">
      <OwnRooms title="A heat is open" rooms={data.rooms} now={now} />
      <div class="heading">
        <h1>Short games. One more go.</h1>
        <div class="dim">
          New daily challenges in <NextDaily now={now} />
        </div>
      </div>
      <div class="games">
        {GAME_IDS.map((id, i) => <GameCard key={id} view={VIEWS[id]} {...data.games[i]} />)}
      </div>
      <RoomForms />
    </main>
  );
}
