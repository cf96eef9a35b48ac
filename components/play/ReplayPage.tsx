import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { eachFrame } from "../../client/browser.ts";
import { Playback } from "../../client/play/playback.ts";
import { courseOf, heatCourse, withLevel } from "../../game/course.ts";
import type { Play } from "../../game/replay.ts";
import { pages, roomPages } from "../../protocol/paths.ts";
import type { PublicRun } from "../../protocol/responses.ts";
import type { View } from "../games/view.ts";
import { nameText, scoreText } from "../ui/format.ts";
import { ZOOM } from "../ui/Icon.tsx";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";
import { Bar, Tool } from "./Bar.tsx";
import { ReplayControls } from "./ReplayControls.tsx";
import { pageClass, Stage } from "./Stage.tsx";
import { Stats } from "./Stats.tsx";
import { titleOf } from "./title.ts";
import { isIdle } from "./verdict.ts";

export interface ReplayPageProps {
  run: PublicRun;
  /** The id of the ranking that the viewer came by, which a race from here is decided by. */
  by?: string;
}

export function ReplayPage({ view, run, by }: ReplayPageProps & { view: View }): JSX.Element {
  const { runId, mode, date, rulesVersion } = run;
  const course = withLevel(courseOf(view.game, mode, rulesVersion), run.level);
  const { game } = course;
  const label = run.room ? heatCourse(course).label : titleOf(course, run.seed, date);
  const playback = useMemo(() => new Playback(game, run, run.inputs, run.lastTick), []);
  const running = useComputed(() => playback.isRunning).value;
  const hasEnded = useComputed(() => playback.time.value >= playback.length).value;
  const zoomed = useSignal(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    eachFrame((ms) => playback.frame(ms), stop.signal);
    playback.paused.value = matchMedia("(prefers-reduced-motion)").matches;
    return () => stop.abort();
  }, []);

  const rules = date || game === courseOf(view.game, mode).game ? undefined : String(rulesVersion);
  const moving = { view, time: playback.time, state: playback.state, running };
  return (
    <main class={pageClass(view)} data-replay={runId} data-zoomed={zoomed.value}>
      <Bar
        title={<bdi {...UNTRANSLATED}>{nameText(run.name, run.bot)}</bdi>}
        subtitle={`${run.bot ? "A bot’s run" : "Replay"}: ${label}`}
      >
        {view.zooms && (
          <Tool
            label="Zoom"
            icon={ZOOM}
            pressed={zoomed.value}
            onClick={() => zoomed.value = !zoomed.value}
          />
        )}
      </Bar>
      <Stats {...moving} />
      <Stage {...moving} zoomed={zoomed.value} ghosts={[]} />
      <div class="ending" role="status">
        {hasEnded && (
          <Line>
            {run.noScore ?? (
              <>
                <b>{endingOf(view, playback.play.value)}</b>: {scoreText(course, run.score)}.
              </>
            )}
          </Line>
        )}
      </div>
      <ReplayControls playback={playback}>
        {run.room ? <a href={roomPages.results(run.room, { heat: run.heat! })}>Results</a> : (
          <>
            <a class="button primary" href={pages.play(game.id, { ghost: runId, by })}>
              Race this ghost
            </a>
            <a href={pages.board(game.id, { mode, by, date, rules, scope: run.bot && "bots" })}>
              Leaderboard
            </a>
            <a href={pages.report(runId)} data-writes>Report</a>
          </>
        )}
      </ReplayControls>
    </main>
  );
}

function endingOf(view: View, play: Play): string {
  return isIdle(play) ? "No key was pressed" : view.headline(play.state, play.outcome!);
}
