// The text half of a panel, and what it says before a round.

import type { ComponentChildren, JSX } from "preact";
import { togglePads, usesPads } from "../../client/input/touch.ts";
import { DOWN } from "../../game/game.ts";
import type { View } from "../games/view.ts";
import { ARROW, Icon } from "../ui/Icon.tsx";
import { Line } from "../ui/Line.tsx";
import type { PanelProps } from "./parts.tsx";

/** A panel's text scrolls if it does not fit, so the keyboard must be able to reach it. */
export function About({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="about" tabIndex={0}>{children}</div>;
}

/** The aim, and the one thing that is new here. A first level's idea says both. */
export function Aim({ view, session, idea }: PanelProps & { idea?: string }): JSX.Element {
  return (
    <>
      {!(idea && session.course.coached) && <p>{view.aim}</p>}
      {idea && <Line class="idea">{idea}</Line>}
    </>
  );
}

export function HowToPlay({ view, session }: PanelProps): JSX.Element {
  const { state } = session.deal.value.live.play;
  const { by } = session.ghostRace;
  const other = session.course.rankings.find(({ id }) => id !== by.id)!;
  const hasDown = (view.game.buttons & DOWN) > 0;
  return (
    <details
      onToggle={({ currentTarget: it }) => it.open && it.scrollIntoView({ block: "nearest" })}
    >
      <summary>How to play</summary>
      <div class="stack dim">
        <Line>{view.briefing(state)} Scored by {view.scoring[by.id]}.</Line>
        <Line>The second score, with a board of its own, is {view.scoring[other.id]}.</Line>
        {view.Legend && <view.Legend state={state} />}
        <p class="row keys">{hasDown ? "WASD and IJKL" : "WAD and IJL"} work as the arrows do.</p>
        <Shortcuts view={view} />
      </div>
    </details>
  );
}

export function Keys({ view }: { view: View }): JSX.Element {
  const ways = view.game.buttons & DOWN ? ["up", "left", "down", "right"] : ["up", "left", "right"];
  return (
    <>
      <p class="row keys">
        {ways.map((way) => (
          <kbd key={way} class={way}>
            <Icon path={ARROW} />
          </kbd>
        ))}
        <span>{view.verb} with the arrow keys.</span>
      </p>
      <p class="touch dim">
        <Line as="span">{usesPads.value ? `${view.verb} with the arrow pads.` : view.gesture}</Line>
        {" "}
        <button type="button" aria-pressed={usesPads.value} onClick={togglePads}>Arrow pads</button>
      </p>
    </>
  );
}

export function Shortcuts({ view }: { view: View }): JSX.Element {
  return (
    <p class="row keys dim">
      <kbd>P</kbd> pause <kbd>R</kbd> restart <kbd>M</kbd> mute
      {view.zooms && (
        <>
          <kbd>V</kbd> zoom
        </>
      )}
    </p>
  );
}
