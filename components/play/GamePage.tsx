// A game page: the bar, the stage, the touch pads, and the panel of the moment.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { connect } from "../../client/connect.ts";
import { Session } from "../../client/session.ts";
import type { Setup } from "../../client/setup.ts";
import type { GameState } from "../../game/game.ts";
import { PAUSE, SILENCE, SOUND, ZOOM } from "../Icon.tsx";
import { modeName, scoreText } from "../labels.ts";
import type { View } from "../view.ts";
import { Bar, Stats, Tool, useBeat } from "./Bar.tsx";
import { Pads } from "./TouchButtons.tsx";
import { Paused, Ready } from "./Ready.tsx";
import { Result } from "./Result.tsx";
import { Stage } from "./Stage.tsx";

export interface PanelProps {
  view: View;
  session: Session;
}

export function Cabinet<State extends GameState>(
  props: { view: View<State>; setup: Setup },
): JSX.Element {
  const view = props.view as unknown as View;
  const { game } = view;
  const session = useMemo(() => new Session(game, props.setup, view.voice), []);
  useLayoutEffect(() => connect(session, view.gamepadAction), []);

  const phase = session.phase.value;
  const { play, round } = session.deal.value;
  const root = useRef<HTMLElement>(null);
  const focusOn = (selector: string) => root.current!.querySelector<HTMLElement>(selector)?.focus();
  const Panel = phase === "over" ? Result : phase === "paused" ? Paused : Ready;
  // Whatever had focus has just left the page. On arrival, focus stays where the browser put it.
  const played = useRef(false);
  useLayoutEffect(() => {
    played.current ||= phase === "playing";
    if (played.current) focusOn(phase === "playing" ? ".stage" : "[data-focus]");
  }, [phase]);

  const tool = (command: "mute" | "zoom" | "pause") => (event: MouseEvent) => {
    session.onCommand(command);
    // After a click, Space and Enter belong to the game again.
    if (event.detail > 0 && command !== "pause") {
      focusOn(session.isPlaying() ? ".stage" : "[data-focus]");
    }
  };
  const muted = session.speaker.muted.value;
  const zoomed = session.zoomed.value;
  return (
    <main
      ref={root}
      class={`cabinet ${game.id}`}
      data-game={game.id}
      data-phase={phase}
      data-zoomed={zoomed}
    >
      <Bar title={game.title} subtitle={modeName(game, round.mode)}>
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
      <Stats view={view} time={session.time} state={play.state} running={phase === "playing"} />
      <Stage
        view={view}
        time={session.time}
        state={play.state}
        zoomed={zoomed}
        ghost={session.deal.value.rival?.play.state}
      >
        {phase === "playing" && <Captions view={view} session={session} />}
      </Stage>
      <Pads buttons={game.buttons} held={session.controls.held} />
      {phase !== "playing" && (
        <section class={`panel ${phase} ${view.freeSide(play.state)}`} aria-labelledby="panel">
          <Panel view={view} session={session} />
        </section>
      )}
      <p class="unseen" role="status">{announcement(view, session)}</p>
    </main>
  );
}

function Captions({ view, session }: PanelProps): JSX.Element {
  const { play, rival, round, ticket } = session.deal.value;
  useBeat(session.time);
  const [lead, unit] = rival ? view.lead(play.state, rival.play.state, round.mode) : [0, ""];
  const standing = lead > 0 ? "ahead" : lead < 0 ? "behind" : "level";
  return (
    <div class="captions">
      {rival && (
        <p class={standing} data-lead={standing}>
          {lead ? `${Math.abs(lead)} ${unit} ${standing}` : "Level with the ghost"}
        </p>
      )}
      {round.mode === "level-1" && !rival && !play.outcome && <p>{view.coach(play.state)}</p>}
      {!ticket && <p class="dim">Unranked</p>}
    </div>
  );
}

function announcement(view: View, { phase, deal }: Session): string {
  const { play: { state, outcome }, round } = deal.value;
  if (phase.value === "playing") return "Round under way.";
  if (phase.value === "paused") return "Paused.";
  if (phase.value !== "over" || !outcome) return "";
  return outcome.failure ??
    `${view.headline(state, outcome)}: ${scoreText(view.game, round.mode, outcome.score)}.`;
}
