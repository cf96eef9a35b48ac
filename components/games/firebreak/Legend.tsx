import type { JSX } from "preact";
import { Key, Legend } from "../forest/Legend.tsx";
import { GAP, SAND } from "./Lines.tsx";
import { HEADING, Mark, WARNING } from "./Warnings.tsx";

export function FirebreakLegend(): JSX.Element {
  return (
    <Legend>
      <Key text="Your trail. Blue dots show the last steps of a ring">
        <path d="M2-3.5h-5.5v7h7V2" fill="none" stroke={SAND} stroke-width="2" />
        <path d="M3.5-3h0m0 2.7h0" stroke={GAP} stroke-width="2.2" stroke-linecap="round" />
      </Key>
      <Key text="A fire starts here, and spreads to the glow">
        <circle r="5" fill={HEADING} opacity=".5" />
        <Mark radius={2.8} colour={WARNING} />
      </Key>
    </Legend>
  );
}
