import type { JSX } from "preact";
import { scoreSoFar } from "../../../game/firebreak/rules.ts";
import type { FirebreakState } from "../../../game/firebreak/state.ts";
import { SIZE } from "../../../game/forest/board.ts";
import { replay } from "../../../game/replay.ts";
import { countText } from "../../ui/format.ts";
import { cellPath, PAINTS, SUMMER } from "../forest/cells.ts";
import type { DebriefProps } from "../view.ts";
import { Village } from "./Homes.tsx";

export function FirebreakDebrief(
  { game, round, state }: DebriefProps<FirebreakState>,
): JSX.Element {
  return (
    <div class="charts aftermath">
      <Aftermath title="With you" state={state} />
      <Aftermath title="Without you" state={replay(game, round, []).state} />
    </div>
  );
}

function Aftermath({ title, state }: { title: string; state: FirebreakState }): JSX.Element {
  const { board, homes, caught, cleared } = state;
  const homesLost = homes.length - scoreSoFar(state).homesSaved;
  return (
    <figure>
      <svg viewBox={`0 0 ${SIZE} ${SIZE}`} aria-hidden="true">
        <rect width={SIZE} height={SIZE} fill={SUMMER.trees[1]} />
        {Object.entries(PAINTS).map(([kind, colour]) => (
          <path key={kind} d={cellPath(board, Number(kind))} stroke={colour} stroke-width="1.15" />
        ))}
        <Village homes={homes} />
      </svg>
      <figcaption>
        <b>{title}</b> {countText(caught, "tree")} and {countText(homesLost, "home")}{" "}
        burnt{cleared > 0 && `, ${cleared} felled`}
      </figcaption>
    </figure>
  );
}
