import type { JSX } from "preact";
import { MedalTotals } from "../../components/player/MedalTotals.tsx";
import { LevelCard } from "../../components/site/LevelCard.tsx";
import { Tabs } from "../../components/ui/Tabs.tsx";
import { coursesOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { GAMES } from "../../game/registry.ts";
import { pages } from "../../protocol/paths.ts";
import { type CourseBest, readBests } from "../../server/boards/progress.ts";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { welcomeEvenIfDown } from "../../server/http/guards/cookie.ts";
import { pageHandlers } from "../../server/http/handlers.ts";
import { unlessDown } from "../../server/http/messages/errors.ts";
import { gameNamed } from "../../server/runs/courses.ts";

interface Picker {
  game: Game;
  bests?: CourseBest[];
}

export const handler: Handlers<Picker> = pageHandlers({
  async GET(ctx) {
    const game = gameNamed(ctx.params.game);
    const { arcade } = ctx.state.site;
    const playerId = await welcomeEvenIfDown(ctx);
    const bests = await unlessDown(arcade, () => readBests(arcade, playerId, game));
    ctx.state.head = { title: `${game.title} levels` };
    return { data: { game, bests } };
  },
});

export default function LevelsPage({ data: { game, bests } }: PageProps<Picker>): JSX.Element {
  const courses = coursesOf(game);
  const otherModes = courses.filter(({ level }) => !level)
    .map(({ label, mode }) => ({ label, href: pages.play(game.id, { mode }) }));
  const bestOn = (mode: string) =>
    bests && (bests.find(({ course }) => course.mode === mode)?.best?.score ?? null);
  return (
    <main>
      <div class="heading">
        <h1>{game.title} levels</h1>
        <Tabs
          label="Game"
          tabs={GAMES.map(({ id, title }) => (
            { label: title, href: pages.levels(id), current: id === game.id }
          ))}
        />
      </div>
      <div class="heading">
        <div data-refresh="totals">{bests && <MedalTotals bests={bests} />}</div>
        <Tabs
          label="Other modes"
          tabs={[...otherModes, { label: "Make your own", href: pages.make(game.id) }]}
        />
      </div>
      <ol class="levels">
        {courses.filter(({ level }) => level).map((course, i) => (
          <LevelCard key={course.mode} course={course} number={i + 1} best={bestOn(course.mode)} />
        ))}
      </ol>
    </main>
  );
}
