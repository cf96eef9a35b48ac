import * as v from "valibot";
import { LEVEL_FIELDS, within } from "../level-schema.ts";
import { HALF_WIDTH } from "./hull.ts";
import { WORLD_WIDTH } from "./terrain.ts";

const WORLDS = [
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
const few = <Item extends v.GenericSchema>(item: Item) =>
  v.optional(v.pipe(v.array(item), v.maxLength(8)));

/** `MissionPlan` in mission.ts says what each part is. */
const Plan = v.strictObject({
  roof: v.optional(
    v.strictObject({ left: at, right: at, gap: within(10, 40), thickness: within(2, 70) }),
  ),
  sway: v.optional(v.strictObject({ reach: within(3, 24), seconds: within(10, 120) })),
  canisters: few(v.strictObject({ at, height: within(0, 90), fuel: within(1, 60) })),
  crew: few(v.strictObject({ at, width: within(9, 30) })),
  vents: few(v.strictObject({ at, lift: within(0, 8), push: within(-3, 3) })),
});

const Level = v.strictObject({
  ...LEVEL_FIELDS,
  /** What is left out is as on the Moon. `Conditions` in rules.ts gives the units. */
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
    padHeight: v.optional(within(10, 60)),
    startY: v.optional(within(20, 110)),
    world: v.optional(v.picklist(WORLDS)),
    mission: v.optional(Plan),
  }),
});

export const LanderLevel = v.pipe(
  Level,
  v.forward(
    v.check(
      // The ship's place wraps there, and a roof's does not.
      ({ conditions: { padX, mission } }) =>
        !mission?.roof ||
        (padX + mission.roof.left >= 0 && padX + mission.roof.right <= WORLD_WIDTH),
      "a roof must not cross the edge of the world",
    ),
    ["conditions", "padX"],
  ),
);
export type LanderLevel = v.InferOutput<typeof LanderLevel>;
