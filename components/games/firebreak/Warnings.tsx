// What is coming: where fire is heading, where the next will start, and the wind.

import type { JSX } from "preact";
import { forecast, type Threat } from "../../../game/firebreak/outlook.ts";
import { type FirebreakState, isMarked, type Outbreak } from "../../../game/firebreak/state.ts";
import { strengthOf, type Wind, windAt } from "../../../game/firebreak/weather.ts";
import { TICKS_PER_SECOND, toTicks } from "../../../game/game.ts";
import { mix } from "../../../game/range.ts";
import { COLOURS, middleOf, patchPath } from "../forest/cells.ts";
import { Tile } from "../forest/Textures.tsx";
import { Layer, Mover } from "../Layer.tsx";
import { SAFE } from "./Lines.tsx";

export const WARNING = "#ff8a5c";
const EMBER = "#ff3b1f";
/** The forecast has broad stripes of light and dark, which no wall or wood has. */
export const [STRIPE, SHADE] = ["#ff9a4a", "#5c1506"];

const HEADING_TICKS = toTicks(5);
const REDRAW_TICKS = toTicks(0.4);
const TURN_WARNING_TICKS = toTicks(3);

/** The wind that is about to take over, if one is. */
export function comingWind({ weather, tick }: FirebreakState): Wind | undefined {
  const coming = windAt(weather, tick + TURN_WARNING_TICKS);
  return coming === windAt(weather, tick) ? undefined : coming;
}

export function Heading({ state, loose }: { state: FirebreakState; loose: Threat[] }): JSX.Element {
  return (
    <Layer shows={[state.board, loose.length, Math.floor(state.tick / REDRAW_TICKS)]}>
      <Reach state={state} loose={loose} />
    </Layer>
  );
}

function Reach({ state, loose }: { state: FirebreakState; loose: Threat[] }): JSX.Element {
  const { cells } = forecast(state, loose.flatMap(({ sources }) => sources), HEADING_TICKS);
  return (
    <>
      <Tile id="stripes" colour={`${SHADE}cc`} cells={2}>
        <path d="M-2 2l4-4M0 20L20 0M18 22l4-4" stroke={STRIPE} stroke-width="4.5" />
      </Tile>
      <path d={patchPath(cells)} stroke="url(#stripes)" data-forecast />
    </>
  );
}

interface MarksProps {
  state: FirebreakState;
  threats: Threat[];
  time: number;
}

export function Marks({ state, threats, time }: MarksProps): JSX.Element {
  const marked = threats.filter(({ outbreak }) => isMarked(outbreak, state.tick));
  return (
    <>
      {marked.flatMap(({ outbreak, pen }) => {
        const { cell, radius, startsAt, thrownFrom } = outbreak;
        const seconds = Math.ceil((startsAt - state.tick) / TICKS_PER_SECOND);
        const isRinged = !!pen;
        return [
          <Layer
            key={`${startsAt} ${cell}`}
            at={middleOf(cell)}
            shows={[seconds, isRinged, radius]}
          >
            <Mark radius={radius > 0 ? radius + 0.5 : 1.2} isRinged={isRinged} />
            {radius > 0 && (
              <text class="cheer" text-anchor="middle" y="1.3" font-size="3.6" fill="#fff">
                {isRinged ? "✓" : seconds}
              </text>
            )}
          </Layer>,
          thrownFrom !== undefined && (
            <Ember key={`ember ${startsAt}`} outbreak={outbreak} from={thrownFrom} time={time} />
          ),
        ];
      })}
    </>
  );
}

/** A mark is dashed until it has been ringed. */
export function Mark({ radius, isRinged }: { radius: number; isRinged?: boolean }): JSX.Element {
  const colour = isRinged ? SAFE : WARNING;
  return (
    <circle
      r={radius}
      fill={colour}
      fill-opacity=".4"
      stroke={colour}
      stroke-width=".4"
      stroke-dasharray={isRinged ? undefined : "1 .5"}
      data-mark
    />
  );
}

/** An ember that flies in an arc, from the flame that threw it to its mark. */
function Ember(
  { outbreak, from, time }: { outbreak: Outbreak; from: number; time: number },
): JSX.Element {
  const [[x0, y0], [x1, y1]] = [middleOf(from), middleOf(outbreak.cell)];
  const flies = (time: number) => {
    const share = (time - outbreak.markedAt) / (outbreak.startsAt - outbreak.markedAt);
    return { at: [mix(x0, x1, share), mix(y0, y1, share) - 20 * share * (1 - share)] as const };
  };
  return (
    <Mover time={time} moves={flies}>
      <circle r="1.3" fill={EMBER} fill-opacity=".5" />
      <circle r=".6" fill={COLOURS.fire} />
    </Mover>
  );
}

/** Shows the wind in a corner of the board. A dashed arrow shows where it is about to turn. */
export function WindSock({ state }: { state: FirebreakState }): JSX.Element | null {
  const [wind, coming] = [windAt(state.weather, state.tick), comingWind(state)];
  if (strengthOf(wind) === 0 && !coming) return null;
  return (
    <Layer at={[6.5, 6.5]} shows={[wind, coming]}>
      <circle r="5.5" fill="#0a0c18" fill-opacity=".7" data-wind />
      {coming && <WindArrow wind={coming} colour={WARNING} dashed />}
      <WindArrow wind={wind} colour="#d9ecff" />
    </Layer>
  );
}

function WindArrow(
  { wind, colour, dashed }: { wind: Wind; colour: string; dashed?: boolean },
): JSX.Element {
  const feathers = "m1.3 0l-1.2-1.4m0 2.8l1.2-1.4".repeat(Math.ceil(strengthOf(wind) * 1.5));
  return (
    <path
      d={`M-4 0h8m-2.2-2l2.2 2-2.2 2M-4 0${feathers}`}
      transform={`rotate(${Math.atan2(wind.y, wind.x) * 180 / Math.PI})`}
      fill="none"
      stroke={colour}
      stroke-width=".6"
      stroke-linecap="round"
      stroke-dasharray={dashed ? ".4 1" : undefined}
    />
  );
}
