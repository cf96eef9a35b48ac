// The ship, its dust and its debris. Each has its origin midway between the ship's feet.

import type { JSX } from "preact";
import { type Buttons, LEFT, RIGHT, TICKS_PER_SECOND, UP } from "../../../game/game.ts";
import { type LanderState, outcome } from "../../../game/lander/rules.ts";
import { heightAt } from "../../../game/lander/terrain.ts";
import { between } from "../../../game/random.ts";

/** The main engine raises dust from below this height. */
const DUST_HEIGHT = 13; // m
const SHARDS = 22;
const FLAME_LENGTH = 7.5; // m

/** Nozzles are named by the way they push, so each flame points the other way. */
const NOZZLES: [Buttons, string, string][] = [
  [UP, "up", "translate(0 -1.1)"],
  [LEFT, "left", "translate(2.1 -3.6) rotate(-90) scale(.55)"],
  [RIGHT, "right", "translate(-2.1 -3.6) rotate(90) scale(.55)"],
];

export function hasCrashed(state: LanderState): boolean {
  return state.touched && !outcome(state)?.score;
}

export function Ship(
  { state: { ship, ground, touched }, beat }: { state: LanderState; beat: number },
): JSX.Element {
  const thrusters = touched ? 0 : ship.thrusters;
  // The main flame shortens where it would reach into the ground.
  const reach = Math.min((ship.y - heightAt(ground, ship.x) + 1.5) / FLAME_LENGTH, 1);
  return (
    <>
      {NOZZLES.map(([button, name, transform]) =>
        (thrusters & button) > 0 && (
          <g
            key={name}
            transform={`${transform} scale(1 ${button === UP ? reach : 1})`}
            data-flame={name}
          >
            <circle cy="2" r="7" fill="url(#warm)" fill-opacity=".6" />
            <g class={beat % 2 ? "flare" : ""}>
              <path d="M-.9 0Q-1.7 2.5 0 6.5 1.7 2.5.9 0" fill="#ff8a1e" />
              <path d="M-.5 0Q-.8 1.5 0 3.8.8 1.5.5 0" fill="#fff3c0" />
            </g>
          </g>
        )
      )}
      <path
        d="M-3 -.1h1.2M3-.1H1.8M-2.5 0l1-2.2M2.5 0l-1-2.2M.6-5.6v-1"
        stroke="#c5d2ee"
        stroke-width=".3"
      />
      <path d="M-.9-1l.3-.8H.6l.3.8M-2.2-3.9h4.4v.6h-4.4" fill="#7582a8" />
      <path d="M-2-1.7v-1.2h4v1.2" fill="#e9a63a" />
      <path d="M-1.7-2.9v-1.6l.9-1.2H.8l.9 1.2v1.6" fill="#eef3ff" />
      <circle cy="-4.2" r=".75" fill="#1d3f7a" stroke="#8fb8ff" stroke-width=".18" />
    </>
  );
}

export function Dust({ state, time }: { state: LanderState; time: number }): JSX.Element | null {
  const { ship, ground, touched, tick } = state;
  const height = ship.y - heightAt(ground, ship.x);
  const strength = touched
    ? 1 - (time - tick) / 45
    : ship.thrusters & UP
    ? 1 - height / DUST_HEIGHT
    : 0;
  if (strength <= 0) return null;
  return (
    <g fill="#c9d3ee">
      {Array.from({ length: 10 }, (_, i) => {
        const age = (time / 40 + i * 0.37) % 1;
        const x = (i % 2 ? 1 : -1) * (1 + age * (6 + i * 0.6));
        const y = ship.y - heightAt(ground, ship.x + x) - age * (0.6 + i % 3);
        return (
          <circle
            key={i}
            cx={x}
            cy={y}
            r={0.4 + age * 1.3}
            fill-opacity={strength * (1 - age) * 0.6}
          />
        );
      })}
    </g>
  );
}

export function Debris({ state, time }: { state: LanderState; time: number }): JSX.Element {
  const { ship, ground, tick } = state;
  const seconds = (time - tick) / TICKS_PER_SECOND;
  const random = { seed: tick };
  return (
    <g data-debris>
      <circle r="9" fill="url(#warm)" fill-opacity=".5" />
      <circle
        class="flash"
        cy="-2"
        r={8 + seconds * 36}
        fill="url(#warm)"
        opacity={Math.max(1 - seconds * 1.6, 0)}
      />
      <path d="M-2.5 0l1-2 1.5.8L1.2-2.4 2.6 0" fill="#4a4f66" />
      {Array.from({ length: SHARDS }, (_, i) => {
        const [vx, vy] = [between(random, -9, 9) + ship.vx / 3, between(random, 4, 15)];
        // Shards fall faster than on the Moon, so that all are down when the scene stops.
        const flight = Math.min(seconds, vy / 6 + 0.4);
        const x = vx * flight;
        const y = Math.max(
          2 + vy * flight - 6 * flight * flight,
          heightAt(ground, ship.x + x) - ship.y,
        );
        return (
          <path
            key={i}
            d={i % 2 ? "M-.7 0L.6-.4.3.5z" : "M-.4-.2h.8v.4h-.8z"}
            transform={`translate(${x} ${-y}) rotate(${vx * flight * 60})`}
            fill={["#eef3ff", "#e9a63a", "#ff7a3a"][i % 3]}
          />
        );
      })}
    </g>
  );
}
