import type { Speaker } from "../../client/speaker.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks, UP } from "../../game/game.ts";
import { HALF_WIDTH } from "../../game/lander/hull.ts";
import { lander } from "../../game/lander/mod.ts";
import {
  CLIMB_THRUST,
  fuelLeft,
  type LanderState,
  MAX_FLIGHT_TICKS,
  outcome,
  windAt,
} from "../../game/lander/rules.ts";
import { offset, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import type { Stat, View } from "../view.ts";
import { LanderDebrief } from "./Debrief.tsx";
import { isTooFast, speedText } from "./Guides.tsx";
import { LanderScene } from "./Scene.tsx";

const LAST_TICKS = toTicks(5);
const LOW_FUEL_SECONDS = 2;

export const landerView: View<LanderState> = {
  game: lander,
  aim: "Set both feet on the lit pad, no faster than the limit. The world wraps from side to side.",
  verb: "Thrust",
  gamepadAction: UP,
  zooms: false,
  Scene: LanderScene,
  Debrief: LanderDebrief,
  voice,

  stats(state) {
    const { physics, tick } = state;
    const stats: Stat[] = [
      {
        id: "speed",
        label: "Speed",
        value: speedText(state),
        unit: "m/s",
        alarm: isTooFast(state),
      },
      { id: "max-speed", label: "Limit", value: physics.maxLandingSpeed.toFixed(1), unit: "m/s" },
      { id: "time", label: "Time", value: toSeconds(tick).toFixed(2), unit: "s" },
    ];
    if (physics.fuel) {
      const fuel = fuelLeft(state);
      const alarm = fuel < LOW_FUEL_SECONDS;
      stats.push({ id: "fuel", label: "Fuel", value: fuel.toFixed(1), unit: "s", alarm });
    }
    if (physics.wind) {
      const value = Math.abs(windAt(physics, tick)).toFixed(1);
      stats.push({ id: "wind", label: "Wind", value, unit: physics.wind < 0 ? "left" : "right" });
    }
    return stats;
  },

  coach({ ship, pad, physics }) {
    // Half of the engine's braking, which leaves a beginner time to react.
    const safeFall = Math.sqrt(
      (physics.maxLandingSpeed * 0.75) ** 2 + CLIMB_THRUST * Math.max(ship.y - pad.y - 3, 0),
    );
    const miss = offset(ship.x + ship.vx * 3, pad.x);
    if (-ship.vy > safeFall) return "Falling too fast. Hold up.";
    if (Math.abs(miss) > pad.width / 2 - HALF_WIDTH - 3) {
      return `Tap ${miss > 0 ? "right" : "left"} to bring the dotted line onto the pad.`;
    }
    if (ship.vy > 0) return "Let go, and let it sink.";
    return ship.y - pad.y < 25 ? "Gently now. Keep the speed green." : "On course. Let it fall.";
  },

  lead(state, ghost) {
    const toGo = ({ ship, pad }: LanderState) => Math.hypot(offset(ship.x, pad.x), ship.y - pad.y);
    // A ghost that has landed first is ahead for good, and by time.
    if (ghost.touched) return [-toSeconds(state.tick - ghost.tick).toFixed(1), "s"];
    return [Math.round(toGo(ghost) - toGo(state)), "m"];
  },

  headline: ({ touched }, { score }) => score ? "Landed" : touched ? "Crashed" : "Out of time",
  freeSide: ({ ship, pad }) => ship.x + pad.x > WORLD_WIDTH ? "left" : "right",
};

function voice(state: LanderState, speaker: Speaker): void {
  const { ship: { thrusters }, tick, touched } = state;
  const left = MAX_FLIGHT_TICKS - tick;
  const fuel = fuelLeft(state);
  speaker.hum(thrusters & UP ? 1.6 : thrusters ? 0.6 : 0);
  if (touched && outcome(state)?.score) {
    speaker.play([140, 50, 0.2, 0.8, "sine"]);
    [523, 659, 784].forEach((hertz, i) =>
      speaker.play([hertz, hertz, 0.6, 0.3, "triangle", 0.1 * i])
    );
  } else if (touched) {
    speaker.play([4000, 60, 1.4, 1.6], [110, 25, 0.7, 0.9, "sine"]);
  } else if (
    tick % TICKS_PER_SECOND === 0 && (left <= LAST_TICKS || fuel > 0 && fuel < LOW_FUEL_SECONDS)
  ) {
    speaker.play([880, 880, 0.12, 0.3, "triangle"]);
  }
}
