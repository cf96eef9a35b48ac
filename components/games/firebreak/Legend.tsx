import type { JSX } from "preact";
import { SAND } from "../forest/cells.ts";
import { Key, Legend } from "../forest/Legend.tsx";
import { GAP } from "./Lines.tsx";
import { Mark, SHADE, STRIPE } from "./Warnings.tsx";

export function FirebreakLegend(): JSX.Element {
  return (
    <Legend>
      <Key text="Your trail. Dots show the last steps of a ring">
        <path d="M2-3.5h-5.5v7h7V2" fill="none" stroke={SAND} stroke-width="2" />
        <path d="M3.5-3h0m0 2.7h0" stroke={GAP} stroke-width="2.2" stroke-linecap="round" />
      </Key>
      <Key text="A fire will start here">
        <Mark radius={4} />
      </Key>
      <Key text="Stripes show where fire will be in five seconds">
        <path d="M-5-4H5v8H-5z" fill={SHADE} />
        <path d="M-5 1l5-5M-3 4l8-8M2 4l3-3" stroke={STRIPE} stroke-width="1.4" />
      </Key>
    </Legend>
  );
}
