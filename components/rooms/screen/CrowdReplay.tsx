// Everyone's best run, played together. Each is a small marker that is moved and never redrawn.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { eachFrame } from "../../../client/browser.ts";
import { Playback } from "../../../client/play/playback.ts";
import { type Label, type Spot, spreadLabels } from "../../../client/rooms/labels.ts";
import { REPLAY_MS } from "../../../client/rooms/room-show.ts";
import type { RoomWatch } from "../../../client/rooms/room-watch.ts";
import { TICKS_PER_SECOND } from "../../../game/game.ts";
import { idOf } from "../../../game/registry.ts";
import { type Runner as Shown, runnersOf } from "../../../protocol/heats.ts";
import type { HeatView } from "../../../protocol/rooms.ts";
import { OVERVIEWS } from "../../games/all-overviews.ts";
import { VIEWS } from "../../games/all-views.ts";
import { SIDE } from "../../games/Layer.tsx";
import type { Overview } from "../../games/overview.ts";
import type { Size } from "../../games/view.ts";
import { courseOfHeat } from "../course.ts";
import { wordsOf } from "../heat-words.ts";
import { Name } from "../parts.tsx";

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
  const stage = useRef<HTMLDivElement>(null);
  const size = useSignal<Size>([1400, 900]);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const world = stage.current!.querySelector<HTMLElement>(".runners")!;
    const markers = [...world.children] as HTMLElement[];
    for (const [i, marker] of markers.entries()) {
      marker.style.cssText = `--hue:${45 + i * 137.5};z-index:${runners.length - i}`;
      hang(marker);
    }
    const names = markers.map((marker) => marker.querySelector("bdi")!);
    const labels: Label[] = names.map(() => ({ x: 0, y: 0, width: Infinity }));
    let [unit, lineHeight] = [0, 0];
    let bounds = new DOMRect();
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      size.value = [width, height];
      unit = world.clientWidth / SIDE;
      for (const [i, name] of names.entries()) labels[i].width = name.offsetWidth + 1;
      lineHeight = names[0].getBoundingClientRect().height;
      const origin = world.getBoundingClientRect();
      bounds = stage.current!.getBoundingClientRect();
      bounds.x -= origin.x;
      bounds.y -= origin.y;
    });
    observer.observe(stage.current!);
    const pace = ticksPerMs(runners);
    let time = 0;
    eachFrame(() => {
      // The clock may be set back a little, and a run can only be replayed forwards cheaply.
      time = Math.max(time, elapsedMs() * pace);
      for (const [i, { playback, fails }] of runners.entries()) {
        if (fails && time >= playback.length) markers[i].toggleAttribute("data-failed", true);
        playback.seek(Math.min(time, playback.length + TICKS_PER_SECOND));
        const [x, y] = overview.placeOf({ state: playback.state, time, size: size.peek() });
        markers[i].style.transform = `translate(${x * unit}px,${y * unit}px)`;
        Object.assign(labels[i], { x: x * unit, y: y * unit });
      }
      const before = labels.map(({ spot }) => spot);
      spreadLabels(labels, lineHeight, bounds);
      for (const [i, { spot }] of labels.entries()) if (spot !== before[i]) hang(markers[i], spot);
    }, stop.signal);
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, [runners]);
  return (
    <div ref={stage} class="stage" role="img" aria-label="The best runs, replayed together">
      <Ground overview={overview} playback={runners[0].playback} size={size} />
      <div class="world runners">
        {runners.map(({ member, name, rank, fails }) => (
          <div key={member} class="runner" data-rank={rank}>
            <svg viewBox="-5 -5 10 10">
              <path d={overview.marker} />
              {fails && <path class="cross" d="M-2-4l4 4m0-4l-4 4" />}
            </svg>
            <Name>{name}</Name>
          </div>
        ))}
      </div>
    </div>
  );
}

function hang(marker: HTMLElement, spot?: Spot): void {
  marker.dataset.side = !spot ? "" : spot.side > 0 ? "right" : "left";
  marker.style.setProperty("--row", `${spot?.row ?? 0}`);
}

/** The ground under the markers, drawn from the winner's run. */
function Ground(
  { overview, playback, size }: { overview: Overview; playback: Playback; size: Signal<Size> },
): JSX.Element {
  return <overview.Ground state={playback.state} time={playback.time.value} size={size.value} />;
}
