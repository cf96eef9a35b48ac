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
            <g transform="scale(.6)">
              <Cloud radius={4} />
            </g>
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
