import * as v from "valibot";
import { LEVEL_LIMITS } from "../level-limits.ts";
import { DESIGN_FIELDS, listOf, MEDAL_FIELDS, within } from "../level-schema.ts";
import { HALF_WIDTH } from "./hull.ts";
import { SEGMENTS, WORLD_HEIGHT, WORLD_WIDTH } from "./terrain.ts";

export const WORLDS = [
  "moon",
  "mars",
  "europa",
  "titan",
  "canyon",
  "far-side",
  "giant",
  "asteroid",
  "ocean",
  "comet",
  "io",
  "amethyst",
  "tundra",
  "jade",
  "ember",
  "eclipse",
] as const;
export type WorldName = typeof WORLDS[number];

const at = within(-WORLD_WIDTH / 2, WORLD_WIDTH / 2);
const few = <Item>(item: v.GenericSchema<Item>) =>
  v.optional(listOf(item, 0, LEVEL_LIMITS.missionParts));

export const HEIGHTS = { min: 2, max: 100 }; // m
export const MIN_ROOF_WIDTH = 9; // m

/** `MissionPlan` in mission.ts says what each part is. */
const Plan = v.strictObject({
  roof: v.optional(v.pipe(
    v.strictObject({ left: at, right: at, gap: within(10, 40), thickness: within(2, 70) }),
    v.check(
      ({ left, right }) => right - left >= MIN_ROOF_WIDTH,
      `expected a width of ${MIN_ROOF_WIDTH} m or more`,
    ),
  )),
  sway: v.optional(v.strictObject({ reach: within(3, 24), seconds: within(10, 120) })),
  canisters: few(
    v.strictObject({ at, height: within(-WORLD_HEIGHT, WORLD_HEIGHT), fuel: within(1, 60) }),
  ),
  crew: few(v.strictObject({ at, width: within(9, 30) })),
  vents: few(v.strictObject({ at, lift: within(0, 8), push: within(-3, 3) })),
});

export const LanderDesign = v.strictObject({
  ...DESIGN_FIELDS,
  /** Missing settings are as on the Moon. `Conditions` in rules.ts gives the units. */
  conditions: v.strictObject({
    startX: within(0, WORLD_WIDTH),
    startVx: within(-30, 30),
    padX: within(0, WORLD_WIDTH),
    padWidth: v.optional(within(2 * HALF_WIDTH + 1, 60)),
    gravity: v.optional(within(0.5, 10)),
    drag: v.optional(within(0, 0.05)),
    wind: v.optional(within(-1.5, 1.5)),
    fuel: v.optional(within(1, 120)),
    maxLandingSpeed: v.optional(within(0.5, 10)),
    roughness: v.optional(within(0.3, 0.9)),
    relief: v.optional(within(1, 60)),
    canyonDepth: v.optional(within(1, 60)),
    ridgeHeight: v.optional(within(1, 60)),
    heights: v.optional(listOf(within(HEIGHTS.min, HEIGHTS.max), SEGMENTS, SEGMENTS)),
    padHeight: v.optional(within(HEIGHTS.min, HEIGHTS.max)),
    startY: v.optional(within(20, 110)),
    world: v.optional(v.picklist(WORLDS, `expected one of ${WORLDS.join(", ")}`)),
    mission: v.optional(Plan),
  }),
});

export type LanderDesign = v.InferOutput<typeof LanderDesign>;

/** A roof must not cross the world's edge, since the ship's x wraps there and a roof's does not. */
export function roofCrossesEdge({ conditions: { padX, mission } }: LanderDesign): boolean {
  const roof = mission?.roof;
  return !!roof && (padX + roof.left < 0 || padX + roof.right > WORLD_WIDTH);
}

export const LanderLevel = v.pipe(
  v.strictObject({ ...LanderDesign.entries, ...MEDAL_FIELDS }),
  v.forward(
    v.check((level) => !roofCrossesEdge(level), "a roof must not cross the edge of the world"),
    ["conditions", "padX"],
  ),
);
export type LanderLevel = v.InferOutput<typeof LanderLevel>;
