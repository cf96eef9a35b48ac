import { type Craft, UNNAMED } from "../craft.ts";
import { cellAt, largestRegion, SIZE, WOOD } from "../forest/board.ts";
import { block } from "../forest/brush.ts";
import { faultsInWalking } from "../forest/faults.ts";
import { groundText } from "../forest/ground.ts";
import type { LevelFault } from "../level-schema.ts";
import { FirebreakDesign } from "./level-schema.ts";
import { boardOf, randomWildfire, stillAir } from "./modes.ts";
import { HOME_SIDE, kindling } from "./state.ts";

export const firebreakCraft: Craft<FirebreakDesign> = {
  Schema: FirebreakDesign,
  clearLead: 50,

  faultsIn(design) {
    const { start, fires, winds, blaze: { radius } } = design;
    const board = boardOf(design);
    const faults = [
      ...faultsInWalking(board, largestRegion(board), start),
      ...faultsInHomes(design),
    ];
    if (fires.length === 0) faults.push({ field: "fires", text: "Nothing burns. Place a fire." });
    for (const [i, [, x, y]] of fires.entries()) {
      const outbreak = { cell: cellAt(x, y), radius, markedAt: 0, startsAt: 0 };
      if (kindling(board, outbreak).length > 0) continue;
      const text = "This fire has no wood to burn. Move it.";
      faults.push({ field: `fires.${i}`, text, at: [x, y], isMinor: true });
    }
    const late = winds.findIndex(([second], i) => i > 0 && second < winds[i - 1][0]);
    if (late >= 0) {
      faults.push({ field: `winds.${late}`, text: "The winds must be in order of time." });
    }
    return faults;
  },

  blank: (seed) => ({
    ...UNNAMED,
    seed,
    blaze: { spread: 1.7, warning: 4, radius: 3 },
    start: [44, 56],
    fires: [[3, 50, 46]],
    winds: [],
    homes: [],
    ground: [],
  }),

  fromCustom(seed, settings) {
    const { board, layout } = randomWildfire("custom", { seed }, stillAir(settings));
    // A home that is moved must leave no bricks behind.
    for (const home of layout.homes) block(board, WOOD, home, HOME_SIDE);
    return { ...UNNAMED, seed, ...layout, ground: groundText(board) };
  },
};

function faultsInHomes({ homes }: FirebreakDesign): LevelFault[] {
  return homes.flatMap((at, i) => {
    const fault = (text: string) => [{ field: `homes.${i}`, text, at, isMinor: true }];
    if (Math.max(...at) > SIZE - HOME_SIDE) return fault("This home hangs over the edge.");
    const overlaps = homes.slice(0, i)
      .some(([x, y]) => Math.max(Math.abs(x - at[0]), Math.abs(y - at[1])) < HOME_SIDE);
    return overlaps ? fault("This home stands on another.") : [];
  });
}
