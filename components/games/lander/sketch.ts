import type { LanderState } from "../../../game/lander/rules.ts";
import {
  heightAt,
  offset,
  type Pad,
  SEGMENT_WIDTH,
  WORLD_HEIGHT,
  WORLD_WIDTH,
} from "../../../game/lander/terrain.ts";
import type { Sketch } from "../sketch.ts";
import { worldNamed } from "./worlds.ts";

/** A pixel is a metre. */
export function landerSketch({ ship, ground, pad, mission, world }: LanderState): Sketch {
  const { sky, rock, light } = worldNamed(world);
  const { roof, canisters = [], ledges = [] } = mission ?? {};
  return {
    size: [WORLD_WIDTH, WORLD_HEIGHT],
    focus: ship.x,
    colourAt(x, down) {
      const y = WORLD_HEIGHT - down;
      const isOn = (stop: Pad) =>
        Math.abs(offset(x, stop.x)) <= stop.width / 2 && Math.abs(y - stop.y) <= 1;
      const aboveFeet = y - ship.y;
      if (aboveFeet >= 0 && Math.abs(offset(x, ship.x)) + aboveFeet / 3 <= 3.2 && aboveFeet < 7) {
        return "#eef3ff";
      }
      if (canisters.some((each) => Math.hypot(offset(x, each.x), y - each.y) < 2.5)) {
        return "#f0342b";
      }
      if (isOn(pad)) return "#ffb340";
      if (ledges.some(isOn)) return "#7df0b0";
      const corner = roof ? Math.round((x - roof.left) / SEGMENT_WIDTH) : -1;
      if (roof && y >= roof.under[corner] && y <= roof.over[corner]) return rock[0];
      const depth = heightAt(ground, x) - y;
      if (depth < 0) return sky[y < WORLD_HEIGHT / 2 + (x + down) % 2 * 12 ? 1 : 0];
      return depth < 1 ? light : rock[depth < 8 ? 0 : 1];
    },
  };
}
