import { type LanderDesign, WORLDS } from "../../game/lander/level-schema.ts";
import { MOON } from "../../game/lander/modes.ts";
import { type LanderState, START_Y, startFlight } from "../../game/lander/rules.ts";
import { SEGMENT_WIDTH, WORLD_HEIGHT, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import { LEVEL_LIMITS } from "../../game/level-limits.ts";
import { clamp } from "../../game/range.ts";
import { fromPad, padOf, reshaped, rolled, tenths, withPadAt, withRoof } from "./lander-shaping.ts";
import {
  adding,
  knob,
  type Place,
  type Thing,
  type Tool,
  withValue,
  type Workbench,
} from "./workbench.ts";

type Part = Thing<LanderDesign>;

const MISSION = "conditions.mission";
const limit = LEVEL_LIMITS.missionParts;
const SWAY = { reach: 9, seconds: 30 };

const TOOLS: Tool<LanderDesign>[] = [
  { id: "ground", label: "Ground", hint: "Drag to draw the skyline.", apply: reshaped },
  {
    id: "start",
    label: "Start",
    hint: "Press where the ship starts.",
    places: true,
    apply: (design, path) => withStartAt(design, path.at(-1)!),
  },
  {
    id: "pad",
    label: "Pad",
    hint: "Press where the pad goes. The ground rises or falls to meet it.",
    places: true,
    apply: (design, path) => withPadAt(design, path.at(-1)!),
  },
  {
    id: "roof",
    label: "Roof",
    hint: "Drag from end to end. Over the pad it makes a cave, and elsewhere a tunnel.",
    apply: (design, path) => withRoof(design, path[0][0], ...path.at(-1)!),
  },
  adding(
    {
      id: "canister",
      label: "Canister",
      hint: "Press to hang fuel there. Limit the fuel in Settings.",
    },
    { path: `${MISSION}.canisters`, limit, plural: "canisters" },
    (place, design) => ({ ...hungAt(design, place), fuel: 10 }),
  ),
  adding(
    { id: "crew", label: "Crew", hint: "Press where someone waits to be picked up." },
    { path: `${MISSION}.crew`, limit, plural: "crew" },
    ([x], design) => ({ at: fromPad(design, x), width: 15 }),
  ),
  adding(
    { id: "vent", label: "Vent", hint: "Press where a vent blows upwards." },
    { path: `${MISSION}.vents`, limit, plural: "vents" },
    ([x], design) => ({ at: fromPad(design, x), lift: 3, push: 0 }),
  ),
  {
    id: "rail",
    label: "Rail",
    hint: "Press to put the pad on a rail, or to take it off.",
    places: true,
    apply: (design) =>
      withValue(design, `${MISSION}.sway`, design.conditions.mission?.sway ? undefined : SWAY),
  },
];

export const landerBench: Workbench<LanderDesign> = {
  size: [WORLD_WIDTH, WORLD_HEIGHT],
  step: SEGMENT_WIDTH,
  fromSheet: ([x, y]) => [clamp(x, 0, WORLD_WIDTH - 0.1), clamp(WORLD_HEIGHT - y, 0, WORLD_HEIGHT)],
  toSheet: ([x, y]) => [x, WORLD_HEIGHT - y],
  tools: TOOLS,
  rolled,

  knobs: [
    knob("conditions.world", "World", [0, WORLDS.length - 1, 1], { choices: WORLDS }),
    knob("conditions.gravity", "Gravity", [0.5, 10, 0.1], { unit: "m/s²", initial: MOON.gravity }),
    knob("conditions.wind", "Wind", [-1.5, 1.5, 0.1], { unit: "m/s²", initial: 0 }),
    knob("conditions.drag", "Thickness of the air", [0, 0.05, 0.002], { initial: MOON.drag }),
    knob("conditions.fuel", "Fuel", [0, 120, 1], { unit: "s", off: "unlimited" }),
    knob("conditions.maxLandingSpeed", "Speed limit", [0.5, 10, 0.1], {
      unit: "m/s",
      initial: MOON.maxLandingSpeed,
    }),
    knob("conditions.roughness", "Roughness of rolled ground", [0.3, 0.9, 0.05], {
      initial: MOON.roughness,
    }),
    knob("conditions.relief", "Height of rolled ground", [1, 60, 1], {
      unit: "m",
      initial: MOON.relief,
    }),
  ],

  thingsIn(design) {
    const state = startFlight({ ...MOON, ...design.conditions }, { seed: design.seed });
    return [
      startOf(design),
      padPart(design, state),
      ...roofEnds(design, state),
      ...missionParts(design, state),
    ];
  },
};

function withStartAt(design: LanderDesign, [x, y]: Place): LanderDesign {
  const start = { startX: tenths(x), startY: tenths(clamp(y, 20, 110)) };
  return { ...design, conditions: { ...design.conditions, ...start } };
}

function hungAt(design: LanderDesign, [x, y]: Place): { at: number; height: number } {
  return { at: fromPad(design, x), height: tenths(y - padOf(design).y) };
}

function startOf(design: LanderDesign): Part {
  const { startX, startY = START_Y } = design.conditions;
  return {
    field: "conditions.startY",
    label: "The start",
    sign: "",
    at: [startX, startY],
    knobs: [knob("conditions.startVx", "Speed to the right", [-30, 30, 0.5], { unit: "m/s" })],
    movedTo: (place) => withStartAt(design, place),
  };
}

function padPart(design: LanderDesign, { pad, mission }: LanderState): Part {
  const rail = [
    knob(`${MISSION}.sway.reach`, "Rolls to each side", [3, 24, 1], { unit: "m" }),
    knob(`${MISSION}.sway.seconds`, "There and back in", [10, 120, 1], { unit: "s" }),
  ];
  const width = knob("conditions.padWidth", "Width", [7.5, 60, 1.5], {
    unit: "m",
    initial: MOON.padWidth,
  });
  return {
    field: "conditions.padX",
    label: "The pad",
    sign: "",
    at: [pad.x, pad.y],
    knobs: mission?.rail ? [width, ...rail] : [width],
    movedTo: (place) => withPadAt(design, place),
  };
}

function roofEnds(design: LanderDesign, { pad }: LanderState): Part[] {
  const { padX, mission: { roof } = {} } = design.conditions;
  if (!roof) return [];
  const ends = { left: padX + roof.left, right: padX + roof.right };
  return (["left", "right"] as const).map((end) => ({
    field: `${MISSION}.roof.${end}`,
    label: `The roof’s ${end} end`,
    sign: "",
    at: [clamp(ends[end], 0, WORLD_WIDTH), pad.y + roof.gap],
    knobs: [
      knob(`${MISSION}.roof.gap`, "Height over the pad", [10, 40, 1], { unit: "m" }),
      knob(`${MISSION}.roof.thickness`, "Thickness", [2, 70, 1], { unit: "m" }),
    ],
    movedTo: (place) => withRoof(design, ends[end === "left" ? "right" : "left"], ...place),
    removed: () => withValue(design, `${MISSION}.roof`),
  }));
}

function missionParts(design: LanderDesign, { mission }: LanderState): Part[] {
  if (!mission) return [];
  const part = (list: string, i: number, name: string, { x, y }: { x: number; y: number }) => {
    const field = `${MISSION}.${list}.${i}`;
    return {
      field,
      label: `${name} ${i + 1}`,
      sign: "",
      at: [x, y] as const,
      movedTo: ([x]: Place) => withValue(design, `${field}.at`, fromPad(design, x)),
      removed: () => withValue(design, field),
    };
  };
  return [
    ...mission.canisters.map((canister, i): Part => ({
      ...part("canisters", i, "Canister", canister),
      knobs: [knob(`${MISSION}.canisters.${i}.fuel`, "Fuel", [1, 60, 1], { unit: "s" })],
      movedTo: (place) =>
        withValue(design, `${MISSION}.canisters.${i}`, {
          ...hungAt(design, place),
          fuel: canister.fuel,
        }),
    })),
    ...mission.ledges.map((ledge, i): Part => ({
      ...part("crew", i, "Crew", ledge),
      knobs: [
        knob(`${MISSION}.crew.${i}.width`, "Width of the ledge", [9, 30, 1.5], { unit: "m" }),
      ],
    })),
    ...mission.vents.map((vent, i): Part => ({
      ...part("vents", i, "Vent", vent),
      knobs: [
        knob(`${MISSION}.vents.${i}.lift`, "Lift", [0, 8, 0.5], { unit: "m/s²" }),
        knob(`${MISSION}.vents.${i}.push`, "Push to the right", [-3, 3, 0.5], { unit: "m/s²" }),
      ],
    })),
  ];
}
