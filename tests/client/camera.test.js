import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cameraFor, onStage, sightings } from "../../components/games/lander/camera.ts";
import { goalOf, wayTo } from "../../components/games/lander/goal.ts";
import { GAUGE, placeLabels } from "../../components/games/lander/labels.ts";
import { SIDE } from "../../components/games/Layer.tsx";
import { modesOf } from "../../game/course.ts";
import { lander } from "../../game/lander/mod.ts";
import { heightAt, offset, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import { forAll, seeds } from "../support/property.js";

const rounds = fc.tuple(fc.constantFrom(...modesOf(lander)), seeds);
const stages = fc.tuple(fc.integer({ min: 170, max: 2600 }), fc.integer({ min: 130, max: 1400 }))
  .filter(([width, height]) => width / height > 0.35);

Deno.test("Lander's camera keeps the ship and the pad, or what points to them, on any stage", () =>
  forAll([rounds, stages], 300, ([mode, seed], size) => {
    const state = lander.start(mode, seed);
    const { ground } = state;
    const halfWidth = SIDE / 2 * size[0] / size[1] + 1e-6;
    const shows = ([x, y]) => Math.abs(x - SIDE / 2) <= halfWidth && y >= 0 && y <= SIDE + 1e-6;
    for (let x = 0; x < WORLD_WIDTH; x += 5) {
      for (const height of [0, 5, 12, 20, 30, 45, 70, 200]) {
        const y = heightAt(ground, x) + height;
        const camera = cameraFor(state, [x, y], size);
        const seen = (x, y) => shows(onStage(camera, sightings(camera, x)[0], y));
        const { gauge: [left, middle], highMarker } = placeLabels(camera, [x, y]);
        const { em } = camera;
        const where = `with the ship at ${x}, ${y}`;
        assert.ok(highMarker ? shows(highMarker) : seen(x, y), `The ship is hidden ${where}`);
        assert.ok(
          shows([left, middle - GAUGE.above * em + 1e-6]) &&
            shows([left + GAUGE.width * em, middle + GAUGE.below * em]),
          `The gauge, which points to the pad, is cut off ${where}`,
        );
        const goal = goalOf(state);
        const hasPointer = wayTo(goal, x) !== undefined;
        assert.ok(hasPointer || seen(x, goal.y), `The goal is hidden ${where}`);
      }
    }
  }));

Deno.test("Lander's camera does not jump as the ship flies round the world", () =>
  forAll([rounds, stages, fc.nat(60)], 100, ([mode, seed], size, height) => {
    const state = lander.start(mode, seed);
    const cameraAt = (x) => cameraFor(state, [x % WORLD_WIDTH, state.pad.y + height], size);
    for (let x = 0; x < WORLD_WIDTH; x += 0.25) {
      const moved = Math.abs(offset(cameraAt(x).x, cameraAt(x + 0.25).x));
      assert.ok(moved < 1.5, `It moves ${moved} m as the ship passes ${x}`);
    }
  }));
