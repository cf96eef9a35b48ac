import type { JSX } from "preact";
import { scoreSoFar } from "../../../game/firebreak/rules.ts";
import { type FirebreakState, type Home, HOME_SIDE } from "../../../game/firebreak/state.ts";
import { pointOf } from "../../../game/forest/board.ts";
import { Layer } from "../Layer.tsx";

export function Homes({ state }: { state: FirebreakState }): JSX.Element {
  return (
    <Layer shows={[state.homes, scoreSoFar(state).homesSaved]}>
      <Village homes={state.homes} />
    </Layer>
  );
}

export function Village({ homes }: { homes: Home[] }): JSX.Element {
  return (
    <>
      {homes.map(({ cell, lostAt }, i) => {
        const [x, y] = pointOf(cell).map((value) => value + HOME_SIDE / 2);
        return (
          <g key={i} transform={`translate(${x} ${y})`}>
            {lostAt ? <Ruin /> : <House />}
          </g>
        );
      })}
    </>
  );
}

/** A house is drawn a little larger than its cells, so that it can be seen when zoomed out. */
function House(): JSX.Element {
  return (
    <>
      <circle r="2.6" fill="#ffd98a" fill-opacity=".16" />
      <path d="M-1.3-.5h2.6v1.8h-2.6z" fill="#f6efe0" stroke="#1a0f08" stroke-width=".15" />
      <path d="M-1.8-.4L0-2.1l1.8 1.7z" fill="#e8583f" stroke="#1a0f08" stroke-width=".15" />
      <path d="M.2.1h.7v.6H.2z" fill="#ffb340" />
      <path d="M-.9.2h.7v1.1h-.7z" fill="#5b3a22" />
    </>
  );
}

function Ruin(): JSX.Element {
  return (
    <>
      <path
        d="M-1.3 1.3v-2.4h.5l.5.6.6-.6h1v2.4z"
        fill="#57535e"
        stroke="#000"
        stroke-width=".15"
      />
      <path d="M-.9.2h.7v1.1h-.7zM.2 0h.7v.6H.2z" fill="#e2571b" />
    </>
  );
}
