import type { JSX } from "preact";
import { GameCard, type Highlights } from "../components/site/GameCard.tsx";
import { VIEWS } from "../components/views.ts";
import type { Game } from "../game/game.ts";
import { GAMES } from "../game/registry.ts";
import Countdown from "../islands/Countdown.tsx";
import type { Arcade } from "../leaderboard/arcade.ts";
import { msUntilTomorrow } from "../protocol/calendar.ts";
import { mainBoard, readStreak } from "../leaderboard/progress.ts";
import { sharedPage } from "../leaderboard/query.ts";
import { type Handlers, only, type PageProps } from "../server/context.ts";
import { welcome } from "../server/cookie.ts";
import { unlessDown } from "../server/errors.ts";

const LEADERS = 3;

interface Home {
  highlights: Highlights[];
  msLeft: number;
}

export const handler: Handlers<Home> = only({
  async GET(ctx) {
    const { arcade } = ctx.state.site;
    const playerId = await welcome(ctx);
    const highlights = await Promise.all(
      GAMES.map(async (game) => await unlessDown(readHighlights(arcade, playerId, game)) ?? {}),
    );
    return { data: { highlights, msLeft: msUntilTomorrow(arcade.now()) } };
  },
});

async function readHighlights(arcade: Arcade, playerId: string, game: Game): Promise<Highlights> {
  const top = (mode: "classic" | "daily") =>
    sharedPage(arcade, { board: mainBoard(arcade, game, mode), window: { limit: LEADERS } });
  const [classic, daily, streak] = await Promise
    .all([top("classic"), top("daily"), readStreak(arcade, playerId, game)]);
  return { classic: classic.page, daily: daily.page, streak };
}

export default function HomePage({ data }: PageProps<Home>): JSX.Element {
  return (
    <main class="home">
      <div class="heading">
        <h1>Two short games. One more go.</h1>
        <div class="dim">
          New daily challenges in <Countdown ms={data.msLeft} />
        </div>
      </div>
      <div class="games">
        {GAMES.map(({ id }, i) => <GameCard key={id} view={VIEWS[id]} {...data.highlights[i]} />)}
      </div>
    </main>
  );
}
