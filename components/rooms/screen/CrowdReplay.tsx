// Everyone's best run, played together.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { eachFrame } from "../../../client/browser.ts";
import { Playback } from "../../../client/play/playback.ts";
import { REPLAY_MS } from "../../../client/rooms/room-show.ts";
import type { RoomWatch } from "../../../client/rooms/room-watch.ts";
import { TICKS_PER_SECOND } from "../../../game/game.ts";
import { idOf } from "../../../game/registry.ts";
import { type Runner as Shown, runnersOf } from "../../../protocol/heats.ts";
import type { HeatView } from "../../../protocol/rooms.ts";
import { OVERVIEWS } from "../../games/all-overviews.ts";
import { VIEWS } from "../../games/all-views.ts";
import type { Overview } from "../../games/overview.ts";
import type { Runner as Marked } from "../../together/Runners.tsx";
import { courseOfHeat } from "../course.ts";
import { wordsOf } from "../heat-words.ts";
import { WideStage } from "./WideStage.tsx";

/** The runs end this long before the standings come up. */
const REST_MS = 3000;

interface Runner extends Shown {
  playback: Playback;
  /** Whether the run ends in a crash or an error. */
  fails: boolean;
}

interface CrowdReplayProps {
  watch: RoomWatch;
  heat: HeatView;
  startsAt: number;
}

export function CrowdReplay({ watch, heat, startsAt }: CrowdReplayProps): JSX.Element {
  const { game, levelId } = courseOfHeat(heat);
  const level = watch.levels.value[heat.mode] ?? undefined;
  const runs = watch.runs.value;
  const arrived = levelId && !level ? [] : runnersOf(heat).filter(({ runId }) => runs.has(runId));
  const runners = useMemo(() =>
    arrived.map((entry) => {
      const run = runs.get(entry.runId)!;
      const playback = new Playback(game, { ...run, level }, run.inputs, run.lastTick);
      return { ...entry, playback, fails: !!run.noScore };
    }), [arrived.map(({ runId, name }) => runId + name).join()]);
  const elapsedMs = () => watch.clock.now() - startsAt;
  return (
    <>
      <h1>
        Heat {heat.heat}: {wordsOf(heat).replayed}
      </h1>
      <div class={`replayed ${game.id} ${VIEWS[idOf(game)].looks ?? ""}`}>
        {runners.length > 0 && (
          <Crowd overview={OVERVIEWS[idOf(game)]} {...{ runners, elapsedMs }} />
        )}
      </div>
    </>
  );
}

/** The replay's speed: enough for most runs to end in time. A far longer run is cut short. */
function ticksPerMs(runners: Runner[]): number {
  const lengths = runners.map(({ playback }) => playback.length).sort((a, b) => a - b);
  const ticks = Math.min(lengths.at(-1)!, 2 * lengths[lengths.length >> 1]);
  return Math.max(TICKS_PER_SECOND / 1000, ticks / (REPLAY_MS - REST_MS));
}

interface CrowdProps {
  overview: Overview;
  runners: Runner[];
  elapsedMs(): number;
}

function Crowd({ overview, runners, elapsedMs }: CrowdProps): JSX.Element {
  const time = useSignal(0);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const pace = ticksPerMs(runners);
    eachFrame(() => {
      // The clock may be set back a little, and a run can only be replayed forwards cheaply.
      const now = Math.max(time.peek(), elapsedMs() * pace);
      for (const { playback } of runners) {
        playback.seek(Math.min(now, playback.length + TICKS_PER_SECOND));
      }
      time.value = now;
    }, stop.signal);
    return () => stop.abort();
  }, [runners]);
  const markers = useMemo(
    () =>
      runners.map(({ member, name, rank, fails, playback }, colour): Marked => ({
        key: member,
        name,
        rank,
        colour,
        placeAt: (size) => overview.placeOf({ state: playback.state, time: time.peek(), size }),
        hasFailed: fails ? () => time.peek() >= playback.length : undefined,
      })),
    [runners],
  );
  const { playback } = runners[0];
  return (
    <WideStage
      label="The best runs, replayed together"
      {...{ overview, time }}
      runners={markers}
      ground={() => ({ state: playback.state, time: playback.time.value })}
    />
  );
}
