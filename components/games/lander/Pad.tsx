import type { JSX } from "preact";
import type { LanderState } from "../../../game/lander/rules.ts";
import { type Shot, Sighted } from "./Sighted.tsx";

/** The pad, with its beam of light and the blinking lamps at its ends. */
export function Pad({ state: { pad }, ...shot }: Shot & { state: LanderState }): JSX.Element {
  const { width } = pad;
  const half = width / 2;
  const isLit = shot.time % 90 < 55;
  return (
    <Sighted {...shot} where={() => [pad.x, pad.y]} shows={[width, isLit]}>
      <g data-pad>
        <rect x={-half} y="-20" width={width} height="20" fill="url(#beam)" />
        <path d={`M${-half} .6h${width}`} stroke="#ffb340" stroke-width="1.4" />
        <path
          d={`M${-half} .8h${width}`}
          stroke="#1a1206"
          stroke-width=".6"
          stroke-dasharray="1.5"
        />
      </g>
      <g class="flicker" opacity={isLit ? 1 : 0.45} data-beacons>
        {[-half, half].map((x) => (
          <g key={x}>
            <circle cx={x} cy="-.3" r="3" fill="url(#warm)" />
            <circle cx={x} cy="-.3" r=".55" fill="#fff3d1" />
          </g>
        ))}
      </g>
    </Sighted>
  );
}
