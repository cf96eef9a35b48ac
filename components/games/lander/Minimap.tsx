// A small map of the whole world, for a stage too narrow to show where the pad is.

import type { JSX } from "preact";
import type { LanderState } from "../../../game/lander/rules.ts";
import { offset, WORLD_HEIGHT, WORLD_WIDTH } from "../../../game/lander/terrain.ts";
import { Layer, SIDE } from "../Layer.tsx";
import type { Camera, Place } from "./camera.ts";
import { errandsOf } from "./goal.ts";
import { SAFE } from "./Guides.tsx";

/** In layer units. The map keeps clear of the middle of the stage, where the ship is. */
const MAP = { inset: 1, clearOfMiddle: 6, widest: 36 };

interface MinimapProps {
  state: LanderState;
  camera: Camera;
  ship: Place;
}

/** The map is centred on the pad, so the way across it is always the shorter way round. */
export function Minimap({ state, camera, ship: [x, y] }: MinimapProps): JSX.Element | null {
  const { pad, ground, mission } = state;
  const home = mission?.rail?.x ?? pad.x;
  if (Math.abs(offset(camera.x, home)) < camera.reach) return null;
  const halfStage = camera.reach * camera.scale;
  const left = SIDE / 2 - halfStage + MAP.inset;
  const scale = Math.min(halfStage - MAP.clearOfMiddle, MAP.widest) / WORLD_WIDTH;
  const size = { width: WORLD_WIDTH, height: WORLD_HEIGHT };
  const shipAt: Place = [
    left + (WORLD_WIDTH / 2 + offset(home, x)) * scale,
    MAP.inset + Math.max(WORLD_HEIGHT - y, 0) * scale,
  ];
  const errands = errandsOf(state).map(({ x, y }) => `M${home + offset(home, x)} ${-y}h0`)
    .join("") || "M0 0";
  return (
    <>
      <Layer at={[left, MAP.inset]} scale={scale} opacity={0.9} shows={[ground, errands]}>
        <rect {...size} fill="#05060f" stroke="#cfe3ff66" stroke-width="2" data-overview />
        <clipPath id="overview">
          <rect {...size} />
        </clipPath>
        <g clip-path="url(#overview)">
          <g transform={`translate(${WORLD_WIDTH / 2 - home} ${WORLD_HEIGHT})`}>
            <use href="#land" />
            <path d={`M${home - 7} ${-pad.y}h14`} stroke="#ffc25e" stroke-width="6" />
            <path d={errands} stroke={SAFE} stroke-width="7" stroke-linecap="round" />
          </g>
        </g>
      </Layer>
      <Layer at={shipAt}>
        <circle r=".7" fill="#fff" />
      </Layer>
    </>
  );
}
