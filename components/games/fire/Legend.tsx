import type { JSX } from "preact";
import type { FireState } from "../../../game/fire/rules.ts";
import { Key, Legend } from "../forest/Legend.tsx";
import { Cloud, Mark } from "./Sky.tsx";

export function FireLegend({ state }: { state: FireState }): JSX.Element {
  return (
    <Legend>
      {state.storm && (
        <>
          <Key text="Lightning strikes under the cloud">
            <Cloud radius={3.5} line={0.8} />
          </Key>
          <Key text="Next strike: stand on it, and no fire starts">
            <g transform="scale(4)">
              <Mark />
            </g>
          </Key>
        </>
      )}
    </Legend>
  );
}
