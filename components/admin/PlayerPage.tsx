import type { JSX } from "preact";
import { timeText } from "../../protocol/calendar.ts";
import { adminPages } from "../../protocol/paths.ts";
import { countText } from "../ui/format.ts";
import { StatusLine } from "../ui/StatusLine.tsx";
import { LevelRows, type ShownLevel } from "./Levels.tsx";
import {
  HideAction,
  PlayerActions,
  PlayerState,
  RunLink,
  type ShownPlayer,
  type ShownRun,
} from "./parts.tsx";

export interface PlayerPageProps {
  /** A message that says what the last action did. */
  done?: string;
  player: ShownPlayer;
  runs: ShownRun[];
  levels: ShownLevel[];
  total: number;
  nextPage?: number;
}

export function PlayerPage(
  { player, runs, levels, total, nextPage, done }: PlayerPageProps,
): JSX.Element {
  return (
    <main class="narrow admin" data-keeps-place>
      <StatusLine text={done} />
      <div class="heading">
        <h1>
          <bdi>{player.name || "No name"}</bdi> <small>#{player.tag}</small>
        </h1>
        <a href={adminPages.overview()}>Back to the admin’s page</a>
      </div>
      <PlayerState player={player} />
      <div class="row">
        <PlayerActions player={player} />
      </div>
      {levels.length > 0 && (
        <section class="card">
          <h2>Shared levels</h2>
          <LevelRows levels={levels} />
        </section>
      )}
      <section class="card">
        <h2>{countText(total, "run")}</h2>
        <ul class="roster">
          {runs.map((run) => (
            <li key={run.id}>
              <div>
                <RunLink run={run} /> <small class="dim">{timeText(run.at)}</small>
              </div>
              <HideAction run={run} />
            </li>
          ))}
        </ul>
        {nextPage && <a href={adminPages.player(player.id, { page: nextPage })}>Earlier runs</a>}
      </section>
    </main>
  );
}
