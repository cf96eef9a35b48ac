import type { JSX } from "preact";
import { measureText } from "../../components/format.ts";
import { Medals } from "../../components/Medals.tsx";
import { Tabs } from "../../components/site/Tabs.tsx";
import type { Game } from "../../game/game.ts";
import { LEVEL_MODES } from "../../game/modes.ts";
import { gameNamed } from "../../leaderboard/boards.ts";
import { type Bests, readBests } from "../../leaderboard/progress.ts";
import { type Handlers, only, type PageProps } from "../../server/context.ts";
import { welcome } from "../../server/cookie.ts";
import { unlessDown } from "../../server/errors.ts";

interface Picker {
  game: Game;
  bests: Bests;
}

export const handler: Handlers<Picker> = only({
  async GET(ctx) {
    const game = gameNamed(ctx.params.game);
    const bests = await unlessDown(readBests(ctx.state.site.arcade, await welcome(ctx), game));
    ctx.state.head = { title: `${game.title} levels` };
    return { data: { game, bests: bests ?? {} } };
  },
});

export default function LevelsPage({ data: { game, bests } }: PageProps<Picker>): JSX.Element {
  return (
    <main>
      <div class="heading">
        <h1>{game.title} levels</h1>
        <Tabs
          label="Other modes"
          tabs={[
            ["Classic", `/${game.id}`],
            ["Daily challenge", `/${game.id}?mode=daily`],
            ["Custom", `/${game.id}?mode=custom`],
          ]}
        />
      </div>
      <ol class={`levels ${game.id}`}>
        {LEVEL_MODES.map((mode, i) => {
          const { name, idea } = game.levels[i];
          const best = bests[mode]?.score;
          const play = `/${game.id}?mode=${mode}`;
          return (
            <li key={mode} class="card">
              <a class="poster" href={play}>
                <img src={`/poster/${game.id}?mode=${mode}`} alt="" />
                <h2>
                  <span class="dim">{i + 1}</span> {name}
                </h2>
              </a>
              <p class="dim">{idea}</p>
              <Medals game={game} mode={mode} score={best} />
              <p class="row">
                {best
                  ? (
                    <a href={`${play}&ghost=best`}>
                      Race your best, {measureText(game.mainRanking(mode), best)}
                    </a>
                  )
                  : <span class="dim">No score yet</span>}
                <a href={`/leaderboard/${game.id}?mode=${mode}`}>Scores</a>
              </p>
            </li>
          );
        })}
      </ol>
    </main>
  );
}
