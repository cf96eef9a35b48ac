import { type Craft, UNNAMED } from "../craft.ts";
import { CELL_COUNT, distanceSquared, largestRegion, nearest } from "../forest/board.ts";
import { faultsInWalking } from "../forest/faults.ts";
import { groundText, paintedBoard } from "../forest/ground.ts";
import { FireDesign } from "./level-schema.ts";
import { customStorm } from "./modes.ts";

export const fireCraft: Craft<FireDesign> = {
  Schema: FireDesign,
  clearLead: 2,

  faultsIn({ ground, start, route, forecast: { radius } }) {
    const board = paintedBoard(ground);
    const reachable = largestRegion(board);
    const faults = faultsInWalking(board, reachable, start);
    if (faults.some(({ isMinor }) => !isMinor)) return faults;
    for (const [i, at] of route.entries()) {
      if (distanceSquared(nearest(reachable, at), at) <= radius * radius) continue;
      const text =
        "The firefighter cannot get under the cloud here, so it strikes the nearest wood.";
      faults.push({ field: `route.${i}`, text, at, isMinor: true });
    }
    return faults;
  },

  blank: (seed) => ({
    ...UNNAMED,
    seed,
    forecast: { spread: 2.5, gap: 3.6, warning: 2, radius: 5, forkEvery: 6 },
    route: [[40, 50], [60, 50]],
    start: [40, 56],
    ground: [],
  }),

  fromCustom(seed, settings) {
    const random = { seed };
    const { terrain, forecast, route } = customStorm(random, settings);
    const board = new Uint8Array(CELL_COUNT);
    terrain(board, random);
    // The generator's next numbers make the lightning, so its state as a seed gives the same
    // strikes.
    return {
      ...UNNAMED,
      seed: random.seed,
      forecast,
      route: route.map(([x, y]) => [x, y]),
      ground: groundText(board),
    };
  },
};
