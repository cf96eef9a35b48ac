import type { Speaker, Tone } from "../../../client/play/speaker.ts";
import { TICKS_PER_SECOND, toSeconds, toTicks, UP } from "../../../game/game.ts";
import { HALF_WIDTH } from "../../../game/lander/hull.ts";
import { BOARDING_TICKS, isOver, nextStop } from "../../../game/lander/mission-rules.ts";
import type { Mission } from "../../../game/lander/mission.ts";
import { lander } from "../../../game/lander/mod.ts";
import {
  CLIMB_THRUST,
  fuelLeft,
  isOverAnyStop,
  type LanderState,
  MAX_FLIGHT_TICKS,
  outcome,
  windAt,
} from "../../../game/lander/rules.ts";
import { offset } from "../../../game/lander/terrain.ts";
import { BEEP, LAST_TICKS } from "../sounds.ts";
import type { Stat, View } from "../view.ts";
import { LanderDebrief } from "./Debrief.tsx";
import { leadOnRoute } from "./goal.ts";
import { isTooFast, speedText } from "./Guides.tsx";
import { LanderScene } from "./Scene.tsx";
import { quip, story } from "./words.ts";

const WARNING_TICKS = toTicks(20);
const LOW_FUEL_SECONDS = 2;

const LANDING: Tone[] = [
  { wave: "sine", hertz: 140, toHertz: 50, seconds: 0.2, volume: 0.8 },
  { wave: "triangle", hertz: 523, seconds: 0.6, volume: 0.3 },
  { wave: "triangle", hertz: 659, seconds: 0.6, volume: 0.3, delaySeconds: 0.1 },
  { wave: "triangle", hertz: 784, seconds: 0.6, volume: 0.3, delaySeconds: 0.2 },
];
const CRASH: Tone[] = [
  { hertz: 4000, toHertz: 60, seconds: 1.4, volume: 1.6 },
  { wave: "sine", hertz: 110, toHertz: 25, seconds: 0.7, volume: 0.9 },
];

export const landerView: View<LanderState> = {
  game: lander,
  aim: "Set both feet on the lit pad, no faster than the speed limit.",
  classic: "new ground each flight, one pad, and all the fuel you need.",
  verb: "Thrust",
  gesture: "Hold the middle to go up, and a side to go that way.",
  gamepadAction: UP,
  zooms: false,
  scoring: {
    speed: "landing speed: the softer the better",
    time: "flight seconds: the sooner the better",
  },
  Scene: LanderScene,
  urgent: (state) => `${state.ship.thrusters} ${state.touched && state.tick} ${isTooFast(state)}`,
  Debrief: LanderDebrief,
  voice,
  quip,
  story,

  stats(state) {
    const { physics, tick } = state;
    const stats: Stat[] = [
      {
        id: "speed",
        label: "Speed",
        value: speedText(state),
        unit: "m/s",
        tone: isTooFast(state) ? "alarm" : undefined,
      },
      { id: "max-speed", label: "Limit", value: physics.maxLandingSpeed.toFixed(1), unit: "m/s" },
      { id: "time", label: "Time", value: toSeconds(tick).toFixed(2), unit: "s" },
    ];
    if (physics.fuel) {
      const fuel = fuelLeft(state);
      const tone = fuel < LOW_FUEL_SECONDS ? "alarm" : undefined;
      stats.push({ id: "fuel", label: "Fuel", value: fuel.toFixed(1), unit: "s", tone });
    }
    if (physics.wind) {
      const value = Math.abs(windAt(physics, tick)).toFixed(1);
      stats.push({ id: "wind", label: "Wind", value, unit: physics.wind < 0 ? "left" : "right" });
    }
    return stats;
  },

  coach({ ship, pad, physics }) {
    // The safe speed counts on half of the engine's braking, which leaves a beginner time to react.
    const safeFall = Math.sqrt(
      (physics.maxLandingSpeed * 0.75) ** 2 + CLIMB_THRUST * Math.max(ship.y - pad.y - 3, 0),
    );
    const miss = offset(ship.x + ship.vx * 3, pad.x);
    if (-ship.vy > safeFall) return "Falling too fast. Thrust up to brake.";
    if (Math.abs(miss) > pad.width / 2 - HALF_WIDTH - 3) {
      return `Nudge ${miss > 0 ? "right" : "left"} to bring the dotted line onto the pad.`;
    }
    if (ship.vy > 0) return "Let go, and let it sink.";
    return ship.y - pad.y < 25
      ? "Gently now. Keep a tick beside your speed."
      : "On course. Let it fall.";
  },

  briefing({ physics: { gravity, fuel } }) {
    const supply = fuel ? `fuel for ${fuel} s of thrust` : "unlimited fuel";
    return `Gravity ${gravity.toFixed(1)} m/s², ${supply}. Land within ${
      toSeconds(MAX_FLIGHT_TICKS)
    } s. The world wraps from side to side.`;
  },

  alert(state) {
    const left = MAX_FLIGHT_TICKS - state.tick;
    const { mission } = state;
    const dry = fuelLeft(state) === 0 ? "Out of fuel: the thrusters are dead." : "";
    if (state.touched && !mission?.hitRoof && !isOverAnyStop(state) && isTooFast(state)) {
      return `It was also too fast: the limit is ${state.physics.maxLandingSpeed} m/s. ${dry}`
        .trim();
    }
    if (dry) return dry;
    if (mission?.restTicks) return restingAdvice(state, mission);
    if (left > 0 && left <= WARNING_TICKS && !state.touched) {
      return `${Math.ceil(left / TICKS_PER_SECOND)} s left to land.`;
    }
  },

  lead(state, ghost, by) {
    // How softly anyone lands is not known until they do.
    if (by.field !== "flightSeconds") return undefined;
    // A ghost that has landed first stays ahead, so its lead is given in seconds.
    if (ghost.touched) return { amount: -toSeconds(state.tick - ghost.tick).toFixed(1), unit: "s" };
    const lead = leadOnRoute(state, ghost);
    // Whoever is down first has won, though the ghost be only a hand's breadth up.
    return outcome(state)?.score ? { ...lead, amount: Math.max(lead.amount, 1) } : lead;
  },

  headline({ touched, tick }, { score }) {
    if (score) return "Landed";
    if (touched) return "Crashed";
    return tick < MAX_FLIGHT_TICKS ? "Stranded" : "Out of time";
  },
};

function restingAdvice({ ship, pad }: LanderState, mission: Mission): string {
  const stop = nextStop(pad, mission);
  if (stop === pad) return "All aboard. Lift off for the pad.";
  return isOver(ship.x, stop)
    ? "Wait: they are coming aboard."
    : "Someone is still out there. Lift off.";
}

function voice(state: LanderState, speaker: Speaker): void {
  const { ship: { thrusters }, tick, touched } = state;
  const left = MAX_FLIGHT_TICKS - tick;
  const fuel = fuelLeft(state);
  const runningOut = left <= LAST_TICKS || (fuel > 0 && fuel < LOW_FUEL_SECONDS);
  const sideHum = thrusters ? 0.6 : 0;
  speaker.hum(thrusters & UP ? 1.6 : sideHum);
  if (state.mission?.restTicks === BOARDING_TICKS) speaker.play(...LANDING);
  if (touched) speaker.play(...outcome(state)?.score ? LANDING : CRASH);
  else if (runningOut && tick % TICKS_PER_SECOND === 0) speaker.play(BEEP);
}
