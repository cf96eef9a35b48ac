import type { JSX } from "preact";
import { RoomForms } from "../components/rooms/RoomForms.tsx";
import { GameCard, type Highlights } from "../components/site/GameCard.tsx";
import { VIEWS } from "../components/views.ts";
import { GAME_IDS, GAMES } from "../game/registry.ts";
import NextDaily from "../islands/NextDaily.tsx";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { welcomeEvenIfDown } from "../server/http/cookie.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { readHighlights } from "../server/pages/home.ts";

export const handler: Handlers<Highlights[]> = pageHandlers({
  async GET(ctx) {
    const player = welcomeEvenIfDown(ctx);
    return { data: await Promise.all(GAMES.map((game) => readHighlights(ctx, player, game))) };
  },
});

export default function HomePage({ data, state }: PageProps<Highlights[]>): JSX.Element {
  return (
    <main class="home">
      <div class="heading">
        <h1>Short games. One more go.</h1>
        <div class="dim">
          New daily challenges in <NextDaily now={state.site.arcade.now()} />
        </div>
      </div>
      <div class="games">
        {GAME_IDS.map((id, i) => <GameCard key={id} view={VIEWS[id]} {...data[i]} />)}
      </div>
      <RoomForms />
    </main>
  );
}
