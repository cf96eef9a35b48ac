// What a player must tell apart differs in screenshots, as each kind of colour blindness sees them.

import { decode } from "fast-png";
import { botPlay } from "../../game/bots.ts";
import { fire } from "../../game/fire/mod.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import { forecast, threatsOf } from "../../game/firebreak/outlook.ts";
import { distanceSquared, pointOf, SIZE, WOOD } from "../../game/forest/board.ts";
import { toTicks } from "../../game/game.ts";
import { advance, begin, recording } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { sendInputs } from "../../tools/rig/driver.ts";
import { assertAtLeast } from "../support/bounds.js";
import { browserTest, realFrame, start } from "../support/browser.js";

/** The least distance between two kinds' looks, in units of CIELAB. */
const LEAST = { none: 20, protanopia: 20, deuteranopia: 20, tritanopia: 20, achromatopsia: 10 };
const KINDS = ["wood", "water", "brick", "fire", "burnt", "trail"];
/** The hero and the steam of their stamps hide the cells this near. */
const CLEAR_OF_HERO = 6;

function labOf(rgb) {
  const [r, g, b] = rgb.map((value) => value / 255)
    .map((value) => value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92);
  const [x, y, z] = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]]
    .map((row) => row[0] * r + row[1] * g + row[2] * b)
    .map((value) => value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The mean colour of each kind, over the middles of its cells that are on the stage. */
async function coloursOf(page, kindOf, hero) {
  const [world, stage, map] = await page.evaluate(() =>
    [".world", ".stage", ".minimap"].map((each) =>
      document.querySelector(each)?.getBoundingClientRect().toJSON()
    )
  );
  const { data, width, channels } = decode(await page.screenshot());
  const isIn = (box, x, y) => box && x > box.left && x < box.right && y > box.top && y < box.bottom;
  const pixels = {};
  for (let cell = 0; cell < SIZE * SIZE; cell++) {
    if (distanceSquared(cell, pointOf(hero.cell)) < CLEAR_OF_HERO ** 2) continue;
    for (let i = 0; i < 16; i++) {
      const [x, y] = pointOf(cell).map((at, axis) =>
        Math.floor(
          [world.x, world.y][axis] + (at + 0.26 + 0.16 * (i >> 2 * axis & 3)) * world.width / SIZE,
        )
      );
      const at = (y * width + x) * channels;
      if (isIn(stage, x, y) && !isIn(map, x, y)) {
        (pixels[kindOf(cell)] ??= []).push(data.subarray(at, at + 3));
      }
    }
  }
  return Object.entries(pixels).map(([kind, all]) => [kind, lookOf(all)]);
}

/** A mean colour, and the range from its pattern's dark to its light, as twice the deviation. */
function lookOf(pixels) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const lights = pixels.map((rgb) => labOf([...rgb])[0]);
  const middle = mean(lights);
  const range = 2 * Math.sqrt(mean(lights.map((light) => (light - middle) ** 2)));
  return [...labOf([0, 1, 2].map((channel) => mean(pixels.map((rgb) => rgb[channel])))), range];
}

const SCENES = [
  { game: fire, round: { mode: "classic", seed: 11 }, tick: 1000, kinds: [5, 5] },
  {
    game: firebreak,
    round: { mode: "level-5", seed: firebreak.levels[4].seed },
    tick: 900,
    kinds: [7, 6],
    stopsAt: 200,
  },
];

for (const { game, round, tick, kinds, stopsAt = tick } of SCENES) {
  browserTest(
    `${game.id}: no two kinds of cell differ by hue alone, near or far`,
    async (page, context) => {
      const inputs = [
        ...botPlay(game, round, SKILLS.middling, 1).inputs.filter(([at]) => at < stopsAt),
        [stopsAt, 0],
      ];
      const [play, pilot] = [begin(game, round), recording(inputs)];
      while (play.state.tick < tick) advance(play, pilot);
      const { state, state: { board } } = play;
      const loose = game === firebreak &&
        threatsOf(state).filter(({ pen }) => !pen).flatMap(({ sources }) => sources);
      const ahead = new Set(loose ? forecast(state, loose, toTicks(5)).cells : []);
      const kindOf = (cell) =>
        ahead.has(cell) && board[cell] === WOOD ? "forecast" : KINDS[board[cell]];

      await start(page, `/${game.id}?mode=${round.mode}&seed=${round.seed}`);
      await sendInputs(page, inputs, tick);
      const cdp = await context.newCDPSession(page);
      for (const [zoom, view] of ["as it opens", "zoomed"].entries()) {
        for (const [type, least] of Object.entries(LEAST)) {
          await cdp.send("Emulation.setEmulatedVisionDeficiency", { type });
          const colours = await coloursOf(page, kindOf, state.hero);
          assertAtLeast(colours.length, kinds[zoom], `the kinds in view, ${view}`);
          for (const [i, [kind, lab]] of colours.entries()) {
            for (const [other, otherLab] of colours.slice(0, i)) {
              const distance = Math.hypot(...lab.map((value, axis) => value - otherLab[axis]));
              assertAtLeast(distance, least, `${kind} from ${other}, ${view}, with ${type}`);
            }
          }
        }
        await page.keyboard.press("v");
        await realFrame(page);
      }
    },
  );
}
