import type { JSX } from "preact";
import { BoardChoices } from "../../components/site/BoardChoices.tsx";
import { BoardTable } from "../../components/site/BoardTable.tsx";
import { Tabs } from "../../components/ui/Tabs.tsx";
import { GAMES } from "../../game/registry.ts";
import LiveBoard from "../../islands/LiveBoard.tsx";
import { pages } from "../../protocol/paths.ts";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { pageHandlers } from "../../server/http/handlers.ts";
import { showBoard, type ShownBoard } from "../../server/pages/board.ts";

export const handler: Handlers<ShownBoard> = pageHandlers({
  GET: async (ctx) => ({ data: await showBoard(ctx) }),
});

export default function LeaderboardPage({ data }: PageProps<ShownBoard>): JSX.Element {
  const { course, chosen, today, ended, unlisted, grounds, table, isChoosing } = data;
  const { game, mode, label, seeding } = course;
  const pastDay = seeding === "dated" && ended ? chosen.date : undefined;
  const groundTab = (ground: number) => ({
    label: `Ground ${ground}`,
    href: pages.board(game.id, {
      ...chosen,
      cursor: undefined,
      before: undefined,
      ground: `${ground}`,
    }),
    current: ground === grounds.shown,
  });
  return (
    <main class="narrow">
      <div class="heading over-board">
        <h1>
          {game.title} leaderboard{" "}
          <small>{label}{chosen.scope && chosen.scope !== "everyone" && `, ${chosen.scope}`}</small>
        </h1>
        <a class="button primary" href={pages.play(game.id, { mode, date: pastDay })}>
          {pastDay ? "Practise this day" : "Play"}
        </a>
      </div>
      <BoardChoices
        games={GAMES}
        course={course}
        chosen={chosen}
        today={today}
        isChoosing={isChoosing}
      />
      <div class="stack" data-refresh="remarks">
        {ended && (
          <p class="dim">
            This {seeding === "dated" ? "day" : "week"} is over.{" "}
            <a
              href={pages.board(game.id, {
                mode,
                by: chosen.by,
                period: chosen.period,
                scope: chosen.scope,
              })}
            >
              See the current one
            </a>
          </p>
        )}
        {grounds.all.length > 1 && (
          <>
            <p class="dim">
              A backup was restored, so this day has had different grounds. Each has its own board.
            </p>
            <Tabs label="Ground" tabs={grounds.all.map(groundTab)} />
          </>
        )}
        {unlisted && (
          <p class="notice pending" data-writes>
            Your score is saved. <a href={pages.me()}>Give a name</a> to be listed here.
          </p>
        )}
      </div>
      {chosen.scope === "rivals"
        ? (
          <div class="stack" data-refresh="rivals">
            <BoardTable {...table} />
          </div>
        )
        : <LiveBoard {...table} />}
    </main>
  );
}
