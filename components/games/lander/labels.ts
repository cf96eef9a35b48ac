// Where the labels that follow the ship go. They stay whole on the stage wherever the ship is.

import { SHIP_HEIGHT } from "../../../game/lander/mission-rules.ts";
import { WORLD_HEIGHT } from "../../../game/lander/terrain.ts";
import { clamp } from "../../../game/range.ts";
import { SIDE } from "../Layer.tsx";
import { type Camera, onStage, type Place, sightings } from "./camera.ts";

/** How far each label reaches from its origin, in ems. */
export const GAUGE = { width: 6, above: 1, below: 1.9 };
const HIGH_MARKER = { halfWidth: GAUGE.width / 2, height: 2.5 };

/** Above this, too little of the ship shows to steer by. */
const OUT_OF_SIGHT = WORLD_HEIGHT - 2; // m
const BESIDE_SHIP = 4; // m

export interface Labels {
  gauge: Place;
  /** The place of the marker that stands in for a ship above the top edge. */
  highMarker?: Place;
}

export function placeLabels(camera: Camera, [x, y]: Place): Labels {
  const { em, scale, reach } = camera;
  const [left, right] = [SIDE / 2 - reach * scale, SIDE / 2 + reach * scale];
  const [shipX, shipTop] = onStage(camera, sightings(camera, x)[0], y + SHIP_HEIGHT);
  const width = GAUGE.width * em;
  if (y > OUT_OF_SIGHT) {
    const inset = HIGH_MARKER.halfWidth * em;
    const middle = clamp(shipX, left + inset, right - inset);
    return {
      highMarker: [middle, 0],
      gauge: [middle - width / 2, (HIGH_MARKER.height + GAUGE.above) * em],
    };
  }
  const gap = BESIDE_SHIP * scale;
  const gaugeX = shipX + gap + width <= right ? shipX + gap : shipX - gap - width;
  return {
    gauge: [
      clamp(gaugeX, left, right - width),
      clamp(shipTop, GAUGE.above * em, SIDE - GAUGE.below * em),
    ],
  };
}
