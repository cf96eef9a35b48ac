// A member's screen in a live round: the countdown, the play, watching the rest, and the result.

import { computed, type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { heartbeat } from "../../client/browser.ts";
import { Controls } from "../../client/input/controls.ts";
import { connectControls } from "../../client/play/connect.ts";
import { isLean } from "../../client/play/lean.ts";
import type { Speaker } from "../../client/play/speaker.ts";
import type { LiveRound } from "../../client/together/live-round.ts";
import type { World } from "../../client/together/worlds.ts";
import { type CrewState, MAX_HANDS } from "../../game/firebreak/crew/rules.ts";
import { cellAt, OFF_BOARD, SIZE } from "../../game/forest/board.ts";
import type { GameId } from "../../game/registry.ts";
import { VIEWS } from "../games/all-views.ts";
import { BEEP } from "../games/sounds.ts";
import { Bar, Tool } from "../play/Bar.tsx";
import { pageClass } from "../play/Stage.tsx";
import { Stats } from "../play/Stats.tsx";
import { TouchButtons } from "../play/TouchButtons.tsx";
import { SILENCE, SOUND, ZOOM } from "../ui/Icon.tsx";
import { LiveCaptions } from "./LiveCaptions.tsx";
import { Countdown, LiveStage, type Shown, useMoving } from "./LiveStage.tsx";
import { viewOf } from "./views.ts";

/** A finger that moves further than this is steering. */
const TAP_PX = 10;
/** The stage stays with a world for this long after its end. */
const LINGER_TICKS = 90;

interface LivePageProps {
  round: LiveRound;
  speaker: Speaker;
  /** The result's panel. */
  children: ComponentChildren;
}

export function LivePage({ round, speaker, children }: LivePageProps): JSX.Element {
  const zoomed = useSignal(false);
  const controls = useMemo(() => {
    const isPlaying = () => ["ready", "playing"].includes(round.phase.value);
    return new Controls({
      isPlaying,
      onButtons: (held) => round.hold(held),
      onCommand(command) {
        if (command === "mute") speaker.toggle();
        if (command === "zoom") zoomed.value = !zoomed.value;
        if (command === "confirm" && round.own && !round.seat.game) {
          round.call((round.own.play.state as CrewState).hero.cell);
        }
      },
    });
  }, []);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const played = {
      controls,
      speaker,
      isPlaying: () => round.phase.value === "playing",
      frame: (ms: number) => round.frame(ms),
    };
    connectControls(played, VIEWS[round.seat.heat.game as GameId].gamepadAction, stop.signal);
    heartbeat(() => round.frame(performance.now()), stop.signal);
    round.onStep = (state) =>
      round.own!.play.outcome ? speaker.hum(0) : viewOf(round, round.own!).voice(state, speaker);
    speaker.wake();
    return () => stop.abort();
  }, []);
  const world = useMemo(() => computed(() => followedIn(round)), []).value;
  const isOver = round.phase.value === "over";
  if (!world) {
    return (
      <main class="lobby" data-game={round.seat.heat.game} data-phase={isOver ? "over" : "loading"}>
        <h1>{round.seat.heat.label}</h1>
        {isOver ? children : <p role="status">Joining the round…</p>}
      </main>
    );
  }
  return <Screen {...{ round, world, speaker, controls, zoomed }}>{isOver && children}</Screen>;
}

/** The player's own world until they have finished, and then that of someone who has not. */
function followedIn(round: LiveRound): World | undefined {
  const [worlds, { own }] = [round.worlds.value.slice(0, MAX_HANDS), round];
  if (round.phase.value !== "watching") return own ?? worlds[0];
  const tick = round.tick.value;
  const isOn = ({ from, play: { outcome, state } }: World) =>
    tick > from && (!outcome || tick < from + state.tick + LINGER_TICKS);
  return [...own ? [own] : [], ...worlds].find(isOn) ?? own ?? worlds[0];
}

interface ScreenProps extends Shown, LivePageProps {
  controls: Controls;
  zoomed: Signal<boolean>;
}

function Screen({ round, world, speaker, controls, zoomed, children }: ScreenProps): JSX.Element {
  const moving = useMoving({ round, world });
  const { view } = moving;
  const { heat, game } = round.seat;
  const live = round.phase.value;
  // The pads are there during the countdown, so that a thumb can find them.
  const phase = live === "ready" && round.own ? "playing" : live === "watching" ? "paused" : live;
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => root.current!.querySelector<HTMLElement>(".stage")!.focus({ preventScroll: true }),
    [],
  );
  const tool = (command: "mute" | "zoom") => () => controls.target.onCommand(command);
  // A drag steers, so it is a click or a tap that calls the crew.
  const pressed = useRef<PointerEvent>();
  const point = ({ target, clientX, clientY }: PointerEvent) => {
    const from = pressed.current;
    const isTap = from && Math.hypot(clientX - from.clientX, clientY - from.clientY) < TAP_PX;
    const board = isTap && !game && (target as Element).closest(".stage, .stick") &&
      root.current!.querySelector(".world")!.getBoundingClientRect();
    if (!board) return;
    const cell = cellAt(
      Math.floor(SIZE * (clientX - board.x) / board.width),
      Math.floor(SIZE * (clientY - board.y) / board.height),
    );
    if (cell !== OFF_BOARD) round.call(cell);
  };
  const muted = speaker.muted.value;
  const subtitle = heat.label.replace(/^.*?:/, game ? "Live:" : "Crew:");
  return (
    <main
      ref={root}
      class={`${pageClass(view)} live`}
      data-game={heat.game}
      data-phase={live === "ready" ? phase : live}
      data-live={live}
      data-zoomed={zoomed.value}
      data-lean={isLean.value || undefined}
      onPointerDown={(event) => pressed.current = event}
      onPointerUp={point}
    >
      <Bar title={view.game.title} subtitle={subtitle}>
        {view.zooms && (
          <Tool label="Zoom" icon={ZOOM} pressed={zoomed.value} onClick={tool("zoom")} />
        )}
        <Tool label="Mute" icon={muted ? SILENCE : SOUND} pressed={muted} onClick={tool("mute")} />
      </Bar>
      <Stats {...moving} />
      <div class="arena">
        {!children && <LiveCaptions {...{ round, world }} />}
        <LiveStage {...{ round, world, moving }} zoomed={zoomed.value} />
        {!children && (
          <Countdown
            tick={round.tick}
            from={world.from}
            onSecond={() => speaker.play(BEEP)}
          />
        )}
        {children && <section class="card panel over" aria-labelledby="panel">{children}</section>}
      </div>
      <TouchButtons view={view} controls={controls} phase={phase} />
    </main>
  );
}
