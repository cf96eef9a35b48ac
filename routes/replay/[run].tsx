import type { JSX } from "preact";
import { modeName, scoreText } from "../../components/labels.ts";
import Replay from "../../islands/Replay.tsx";
import { gameNamed } from "../../leaderboard/boards.ts";
import { type PublicRun, readRun } from "../../leaderboard/runs.ts";
import { type Handlers, only, type PageProps } from "../../server/context.ts";

export const handler: Handlers<PublicRun> = only({
  async GET(ctx) {
    const run = await readRun(ctx.state.site.arcade.store, ctx.params.run);
    const game = gameNamed(run.game);
    ctx.state.head = {
      title: `${run.name} plays ${game.title}`,
      description: `${modeName(game, run.mode)}: ${scoreText(game, run.mode, run.score)}.`,
      fullWindow: true,
    };
    return { data: run };
  },
});

export default function ReplayPage({ data }: PageProps<PublicRun>): JSX.Element {
  return <Replay run={data} />;
}
