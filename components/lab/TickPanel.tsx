// What the pilot was given on the tick that is on the stage, and what it logged and pressed.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lab } from "../../client/lab/lab.ts";
import { describe, type Style } from "../../client/pilot/describe.ts";
import { MAX_NOTES } from "../../client/pilot/notes.ts";
import type { Flown } from "../../client/pilot/sandbox.ts";
import { pointOf } from "../../game/forest/board.ts";
import type { Hero } from "../../game/forest/hero.ts";
import { DIRECTIONS, toSeconds } from "../../game/game.ts";
import { fuelLeft, type LanderState } from "../../game/lander/rules.ts";
import { sightOf } from "../../game/sight.ts";
import { DIRECTION_NAMES } from "../games/directions.ts";
import { beatOf } from "../games/Layer.tsx";
import { UNTRANSLATED } from "../ui/Line.tsx";

const EARLIER_LOGS = 3;
/** Without these, the two could be taken for amounts of one kind. */
const UNITS: Record<string, string> = { fuel: " s at the start", fuelBurnt: " ticks" };
const { logs: MOST_LOGS, strokes: MOST_STROKES } = MAX_NOTES;

export function TickPanel({ lab }: { lab: Lab }): JSX.Element {
  const { playback, result } = lab.shown.value;
  // While playing, redraw on every second beat: figures that changed each frame could not be read.
  useMemo(
    () =>
      computed(() => playback.isRunning ? beatOf(playback.time.value / 2) : playback.time.value),
    [playback],
  ).value;
  const { spell, log } = lab.language;
  const style: Style = { decimals: 2, spell, units: UNITS };
  const sight = sightOf(lab.game, playback.play.peek().state);
  const { tick, ...state } = sight;
  const fuel = "ship" in sight ? fuelLeft(sight as LanderState) : Infinity;
  const buttons = result?.flown.inputs.findLast(([from]) => from <= tick)?.[1] ?? 0;
  const pressed = DIRECTION_NAMES.filter((_, i) => buttons & DIRECTIONS[i]).join(" | ") || "0";
  const { hero } = state as { hero?: Hero };
  const fields = Object.entries(state).filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => Number(/^(ship|hero)$/.test(b)) - Number(/^(ship|hero)$/.test(a)));
  return (
    <>
      <p {...UNTRANSLATED}>
        Tick <b data-tick>{tick}</b> ({toSeconds(tick).toFixed(1)} s).{" "}
        {result && tick < result.flown.tick && (
          <>
            The pilot returns <code data-buttons>{pressed.toUpperCase()}</code>.
          </>
        )}
        {hero && ` It is at x ${pointOf(hero.cell).join(", y ")}.`}
        {fuel < Infinity && (
          <>
            {" "}
            <code>{spell("fuelLeft")}(state)</code> is {fuel.toFixed(1)} s.
          </>
        )}
      </p>
      {result && <Logs flown={result.flown} tick={tick} call={log} />}
      <ul class="fields-of" {...UNTRANSLATED}>
        {fields.map(([name, value]) => (
          <li key={name}>
            <code>state.{spell(name)}</code> {describe(value, name === "due" ? 0 : 3, style)}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Shows this tick's log, or else the last few lines, since a line logged once would flash by. */
function Logs(
  { flown: { logs, isFlooded }, tick, call }: { flown: Flown; tick: number; call: string },
): JSX.Element {
  const end = logs.findLastIndex((log) => log.tick <= tick) + 1;
  const own = logs.slice(Math.max(end - MOST_LOGS.inTick, 0), end).filter((log) =>
    log.tick === tick
  );
  const shown = own.length > 0 ? own : logs.slice(Math.max(end - EARLIER_LOGS, 0), end);
  return (
    <>
      {isFlooded && (
        <p class="notice pending">
          The pilot logs or draws too much, so some is left out. A tick keeps {MOST_LOGS.inTick}
          {" "}
          lines and {MOST_STROKES.inTick} drawings, and a round {MOST_LOGS.inRound} and{" "}
          {MOST_STROKES.inRound}.
        </p>
      )}
      {shown.length === 0
        ? (
          <p class="dim">
            {logs.length > 0
              ? `The first ${call} comes on tick ${logs[0].tick}.`
              : `What you ${call} shows here.`}
          </p>
        )
        : (
          <ol class="logs" aria-label="Log" {...UNTRANSLATED}>
            {shown.map((log, i) => (
              <li key={i}>
                <small class="dim">{log.tick}</small> <span data-log>{log.text}</span>
              </li>
            ))}
          </ol>
        )}
    </>
  );
}
