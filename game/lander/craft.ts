import { type Craft, UNNAMED } from "../craft.ts";
import type { LevelFault } from "../level-schema.ts";
import { clearance, HALF_WIDTH } from "./hull.ts";
import { LanderDesign, roofCrossesEdge } from "./level-schema.ts";
import { isInRock, SHIP_HEIGHT } from "./mission-rules.ts";
import { conditionsFor, MOON } from "./modes.ts";
import { type LanderState, startFlight } from "./rules.ts";
import { heightAt, highestBetween, type Pad, SEGMENT_WIDTH, SEGMENTS } from "./terrain.ts";

/** From this height even the fastest fall takes a second. */
const START_CLEARANCE = 5; // m
const LEVEL_WITHIN = 0.05; // m

export const landerCraft: Craft<LanderDesign> = {
  Schema: LanderDesign,

  faultsIn(design) {
    const state = startFlight({ ...MOON, ...design.conditions }, { seed: design.seed });
    const faults = [...faultsInStart(state), ...faultsInStops(state), ...faultsInCanisters(state)];
    if (!roofCrossesEdge(design)) return faults;
    const text = "The roof must not cross the edge of the world. Move it towards the middle.";
    return [{ field: "conditions.mission.roof", text, at: [state.pad.x, state.pad.y] }, ...faults];
  },

  blank: (seed) => ({
    ...UNNAMED,
    seed,
    conditions: { startX: 72, startVx: 1, padX: 108, heights: new Array(SEGMENTS).fill(20) },
  }),

  fromCustom(seed, settings) {
    const random = { seed };
    const conditions = conditionsFor("custom", random, settings) as LanderDesign["conditions"];
    // The generator's next numbers make the ground, so its state as a seed gives the same ground.
    return { ...UNNAMED, seed: random.seed, conditions };
  },
};

function faultsInStart({ ship, ground, mission }: LanderState): LevelFault[] {
  const fault = (
    text: string,
  ) => [{ field: "conditions.startY", text, at: [ship.x, ship.y] as const }];
  if (clearance(ground, ship.x, ship.y) < START_CLEARANCE) {
    return fault(`The ship must start at least ${START_CLEARANCE} m above the ground. Move it up.`);
  }
  const isWalledIn = mission?.roof && isInRock(mission.roof, ship);
  return isWalledIn ? fault("The ship starts inside the roof. Move it out.") : [];
}

/** Finds stops that are not flat: a ledge, a cave's wall and the pad may reshape one another. */
function faultsInStops({ pad, ground, mission }: LanderState): LevelFault[] {
  const isSpoilt = ({ x, y, width }: Pad) => {
    const half = Math.max(width / 2 - SEGMENT_WIDTH, HALF_WIDTH);
    const heights = [highestBetween(ground, x - half, x + half), heightAt(ground, x)];
    return heights.some((height) => Math.abs(height - y) > LEVEL_WITHIN);
  };
  const stops = [
    { stop: pad, field: "conditions.padX", name: "The pad" },
    ...(mission?.ledges ?? []).map((stop, i) => (
      { stop, field: `conditions.mission.crew.${i}`, name: "This ledge" }
    )),
  ];
  return stops.filter(({ stop }) => isSpoilt(stop)).map(({ stop, field, name }) => ({
    field,
    text: `${name} is not flat, since a ledge or a cave's wall is too near. Move them apart.`,
    at: [stop.x, stop.y],
    isMinor: true,
  }));
}

function faultsInCanisters({ ground, mission }: LanderState): LevelFault[] {
  return (mission?.canisters ?? []).flatMap(({ x, y }, i) => {
    const isBuried = y < heightAt(ground, x) ||
      (mission?.roof && isInRock(mission.roof, { x, y: y - SHIP_HEIGHT / 2 }));
    const field = `conditions.mission.canisters.${i}`;
    const text = "This canister is in the rock, where no ship can take it.";
    return isBuried ? [{ field, text, at: [x, y] as const, isMinor: true }] : [];
  });
}
