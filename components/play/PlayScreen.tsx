// A round on the screen: the bar, the stage, the touch buttons, and the panel of the moment.

import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command } from "../../client/input/controls.ts";
import { isLean } from "../../client/play/lean.ts";
import { scoreText } from "../ui/format.ts";
import { PAUSE, SILENCE, SOUND, ZOOM } from "../ui/Icon.tsx";
import { Line } from "../ui/Line.tsx";
import { Bar, Tool } from "./Bar.tsx";
import { Captions } from "./Captions.tsx";
import type { PanelProps } from "./parts.tsx";
import { Paused } from "./Ready.tsx";
import { pageClass, Stage } from "./Stage.tsx";
import { Stats } from "./Stats.tsx";
import { titleOf } from "./title.ts";
import { TouchButtons } from "./TouchButtons.tsx";
import { headlineOf } from "./verdict.ts";

interface PlayScreenProps extends PanelProps {
  Ready: ComponentType<PanelProps>;
  Result: ComponentType<PanelProps>;
  /** Whether a level that coaches should do so even in a race. */
  isLearning?: boolean;
  /** Buttons for the bar, before its own. */
  tools?: ComponentChildren;
}

export function PlayScreen(
  { view, session, Ready, Result, isLearning, tools }: PlayScreenProps,
): JSX.Element {
  const { game } = session.course;
  const phase = session.phases.phase.value;
  const { live: { play, time }, racers, round, date } = session.deal.value;
  const root = useRef<HTMLElement>(null);
  // A change of phase removes the focused element, so focus is moved. On arrival, it is left alone.
  const played = useRef(false);
  useLayoutEffect(() => {
    played.current ||= phase === "playing";
    const selector = phase === "playing" ? ".stage" : "[data-focus]";
    if (played.current) {
      root.current!.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    }
  }, [phase]);

  const tool = (command: Command) => () => session.onCommand(command);
  const muted = session.speaker.muted.value;
  const zoomed = session.zoomed.value;
  const Panel = phase !== "playing" &&
    { loading: Ready, ready: Ready, paused: Paused, over: Result }[phase];
  const moving = { view, time, state: play.state, running: phase === "playing" };
  return (
    <main
      ref={root}
      class={pageClass(view)}
      data-game={game.id}
      data-phase={phase}
      data-zoomed={zoomed}
      data-lean={isLean.value || undefined}
    >
      <Bar title={game.title} subtitle={titleOf(session.course, round.seed, date)}>
        {tools}
        {view.zooms && <Tool label="Zoom" icon={ZOOM} pressed={zoomed} onClick={tool("zoom")} />}
        <Tool label="Mute" icon={muted ? SILENCE : SOUND} pressed={muted} onClick={tool("mute")} />
        <Tool
          label="Pause"
          icon={PAUSE}
          disabled={phase !== "playing" && phase !== "paused"}
          pressed={phase === "paused"}
          onClick={tool("pause")}
        />
      </Bar>
      <Stats {...moving} />
      <div class="arena">
        {phase === "playing" && <Captions {...{ view, session, isLearning }} />}
        <Stage {...moving} zoomed={zoomed} ghosts={racers.map(({ play }) => play.state)} />
        {Panel && (
          <section class={`card panel ${phase}`} aria-labelledby="panel">
            <Panel view={view} session={session} />
          </section>
        )}
      </div>
      <TouchButtons view={view} controls={session.controls} phase={phase} />
      <p class="unseen" role="status">
        <Line as="span">{announcement({ view, session })}</Line>
      </p>
    </main>
  );
}

function announcement({ view, session: { phases, deal, course } }: PanelProps): string {
  const { play, play: { outcome } } = deal.value.live;
  const phase = phases.phase.value;
  if (phase === "playing") return "Round under way.";
  if (phase === "paused") return "Paused.";
  if (phase !== "over" || !outcome) return "";
  return outcome.failure ??
    `${headlineOf(view, play)}: ${scoreText(course, outcome.score)}.`;
}
