import type { JSX } from "preact";
import type { FireState } from "../../game/fire/rules.ts";
import { Key, Legend } from "../forest/Legend.tsx";
import { CLOUD, LIGHT, MARK } from "./Sky.tsx";

export function FireLegend({ state }: { state: FireState }): JSX.Element {
  return (
    <Legend>
      {state.storm && (
        <>
          <Key text="Lightning strikes under the cloud">
            <path d={CLOUD} fill="#aab8e8" stroke="#aab8e8" stroke-width=".5" />
          </Key>
          <Key text="Next strike: stand on it, and no fire starts">
            <path d={MARK} transform="scale(4)" fill="none" stroke={LIGHT} stroke-width=".25" />
          </Key>
        </>
      )}
    </Legend>
  );
}
