// What the rules say of keys and pictures.

import assert from "node:assert/strict";
import { COLOURS } from "../../components/games/forest/cells.ts";
import { botPlay } from "../../game/bots.ts";
import { fire } from "../../game/fire/mod.ts";
import { cellAt } from "../../game/forest/board.ts";
import { LEFT, UP } from "../../game/game.ts";
import { replay } from "../../game/replay.ts";
import {
  PHONE,
  pressInputs,
  runFrames,
  runToResult,
  sendInputs,
  TICK_MS,
} from "../../tools/rig/driver.ts";
import { scoringRun } from "../../tools/rig/visitor.ts";
import { browserTest, flames, open, placeOf, start, stat } from "../support/browser.js";

const count = (page, selector) => page.locator(selector).count();

for (const game of ["fire", "firebreak"]) {
  browserTest(`${game} uses no canvas, not even off screen`, async (page) => {
    await page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = globalThis.OffscreenCanvas = () =>
        console.error("canvas");
    });
    await start(page, `/${game}?seed=1`);
    await runToResult(page);
    assert.equal(await count(page, "canvas"), 0);
  }, { hertz: 20 });
}

browserTest(
  "fire rule 2: terrain and hero are on the page before any script runs",
  async (page) => {
    await page.goto("/fire");
    assert.ok(await page.isVisible("[data-hero]") && await page.isVisible("#waters"));
  },
  { javaScriptEnabled: false },
);

browserTest(
  "fire rule 3: cells are drawn as their kinds, in colours that differ in greyscale",
  async (page) => {
    const round = { mode: "classic", seed: 3 };
    const { inputs } = scoringRun("fire", round);
    await start(page, "/fire?seed=3");
    await sendInputs(page, inputs, 1800);
    const drawn = await page.evaluate(() => {
      const paths = ["#waters", "#bricks", "#flames", "#ashes"].map((id) =>
        document.querySelector(id)
      );
      const kindAt = (point) => paths.findLastIndex((path) => path.isPointInStroke(point)) + 1;
      return Array.from(
        { length: 770 },
        (_, i) => kindAt({ x: i * 13 % 100 + 0.5, y: Math.floor(i * 13 / 100) + 0.5 }),
      );
    });
    assert.deepEqual(
      drawn,
      [...replay(fire, round, inputs).state.board].filter((_, cell) => cell % 13 === 0),
    );
    assert.equal(new Set(drawn).size, 5);

    const greys = Object.values(COLOURS).map((hex) =>
      [0.3, 0.59, 0.11].reduce(
        (sum, weight, i) => sum + weight * parseInt(hex.substr(1 + 2 * i, 2), 16),
        0,
      )
    );
    assert.ok(
      greys.every((grey, i) => i === 0 || grey - greys[i - 1] > 25),
      `${greys}`,
    );
  },
);

browserTest(
  "fire rules 4 and 6: arrows, IJKL and WASD walk, with a picture for each way",
  async (page) => {
    await start(page, "/fire?mode=level-1");
    const pictures = new Set();
    const ways = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
    for (const keys of [["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"], "ijkl", "wasd"]) {
      for (const [i, [way, [dx, dy]]] of Object.entries(ways).entries()) {
        const [x, y] = await placeOf(page, "hero");
        await page.keyboard.press(keys[i]);
        await runFrames(page, 100);
        assert.deepEqual(await placeOf(page, "hero"), [x + dx, y + dy]);
        assert.equal(await page.getAttribute("[data-hero]", "data-facing"), way);
        pictures.add(await page.innerHTML("[data-hero]"));
      }
    }
    assert.equal(pictures.size, 4);
  },
);

for (const reducedMotion of ["no-preference", "reduce"]) {
  browserTest(
    `fire rule 8: a mark, a strike, then a pointer to the fire (${reducedMotion})`,
    async (page) => {
      const [{ tick, cell }] = fire.start("level-1", fire.levels[0].seed).strikes;
      await start(page, "/fire?mode=level-1");
      await pressInputs(page, [[0, LEFT], [70, 0]], tick - 1);
      assert.deepEqual([await count(page, "[data-mark]"), await count(page, "[data-strike]")], [
        1,
        0,
      ]);
      await runFrames(page, 3 * TICK_MS);
      assert.equal(await page.getAttribute("[data-strike]", "data-strike"), String(cell));
      assert.equal(await page.isVisible(".flash"), reducedMotion !== "reduce");
      await runFrames(page, 250);
      assert.deepEqual([await count(page, "[data-strike]"), await stat(page, "burning")], [0, 1]);
      assert.notEqual(cellAt(...await placeOf(page, "hero")), cell);
      const [hero, pointer] = await Promise.all(
        ["[data-hero]", "[data-pointer]"].map((each) => page.locator(each).boundingBox()),
      );
      assert.ok(
        pointer.x > hero.x + hero.width && Math.abs(pointer.y - hero.y) < 15,
        "The pointer is right of the hero.",
      );
    },
    { reducedMotion },
  );
}

for (
  const [game, device, options, follows] of [["fire", "desktop", {}, true], [
    "firebreak",
    "desktop",
    {},
    false,
  ], ["firebreak", "phone", PHONE, true]]
) {
  browserTest(
    `${game}: a ${device} ${
      follows ? "follows the hero" : "shows the whole board"
    }, and V swaps that`,
    async (page) => {
      await start(page, `/${game}?seed=5`);
      for (const close of [follows, !follows]) {
        await page.waitForSelector(".minimap", { state: close ? "visible" : "detached" });
        const [stage, world, hero] = await Promise.all(
          [".stage", ".world", "[data-hero]"].map((selector) =>
            page.locator(selector).boundingBox()
          ),
        );
        assert.equal(world.height > stage.height + 1, close);
        assert.ok(
          hero.y > stage.y && hero.y + hero.height < stage.y + stage.height,
          "The hero is on the stage.",
        );
        await page.keyboard.press("v");
      }
    },
    options,
  );
}

browserTest(
  "fire: a storm opens close, says when you are on the mark, and when it is lost",
  async (page) => {
    const round = { mode: "level-5", seed: fire.levels[4].seed };
    const { tick } = fire.start(round.mode, round.seed).strikes[0];
    await start(page, "/fire?mode=level-5");
    const [stage, world] = await Promise.all(
      [".stage", ".world"].map((each) => page.locator(each).boundingBox()),
    );
    assert.deepEqual([stage.width, world.width > 2000, await page.isVisible(".minimap")], [
      1280,
      true,
      true,
    ]);
    await pressInputs(page, [], tick - 1);
    assert.equal(await count(page, "[data-on-mark]"), 0);
    await runFrames(page, 12_000);
    await page.getByText("Out of hand").waitFor();
    assert.equal(await page.textContent(".goal dt"), "Stamped out");
    await page.getByRole("button", { name: "Restart" }).click();
    await pressInputs(page, botPlay(fire, round).inputs, tick - 1);
    assert.equal(await count(page, "[data-on-mark]"), 1);
  },
  { hertz: 20 },
);

browserTest(
  "lander rule 4: arrows, IJL and WAD thrust, and each thruster shows its flame",
  async (page) => {
    await start(page, "/lander?seed=1");
    for (const keys of [["ArrowUp", "ArrowLeft", "ArrowRight"], "ijl", "wad"]) {
      for (const [i, key] of [...keys].entries()) {
        await page.keyboard.down(key);
        await runFrames(page, 50);
        assert.deepEqual(await flames(page), ["up", "left", "right"].slice(0, i + 1));
      }
      for (const key of keys) await page.keyboard.up(key);
      await runFrames(page, 50);
      assert.deepEqual(await flames(page), []);
    }
  },
);

browserTest(
  "lander rule 8: speed and limit are always on screen, and unsafe is more than a colour",
  async (page) => {
    await open(page, "/lander?seed=1");
    const sign = () => page.getAttribute("[data-safe] path", "d");
    const safe = await sign();
    for (
      const next of [
        () => start(page),
        () => runFrames(page, 4000),
        () => runToResult(page),
        () => {},
      ]
    ) {
      assert.ok(await page.isVisible("[data-stat=speed]") && await stat(page, "speed") > 0);
      assert.equal(await stat(page, "max-speed"), 3);
      assert.equal(await sign() === safe, await stat(page, "speed") <= 3);
      await next();
    }
    assert.ok(await count(page, "[data-debris] path") > 10);
  },
);

browserTest(
  "lander: a ship on the seam is drawn on both sides, and one above the top is marked",
  async (page) => {
    await start(page, "/lander?mode=level-6");
    assert.equal(await page.getAttribute("[data-pointer]", "data-pointer"), "-1");
    await pressInputs(page, [[0, UP | LEFT], [90, LEFT]], 100);
    while ((await placeOf(page, "ship"))[0] > 3) await runFrames(page, 100);
    const edges = await page.$$eval(
      "[data-flame]",
      (all) => all.map((flame) => flame.getBoundingClientRect().x),
    );
    assert.ok(
      edges.length === 2 && Math.min(...edges) < 200 && Math.max(...edges) > 1080,
      `${edges}`,
    );

    await start(page, "/lander?seed=1");
    await pressInputs(page, [[0, UP]], 300);
    assert.ok(await page.isVisible("[data-above]"));
  },
);

browserTest("lander: the window's size changes nothing in the game", async (page) => {
  const ends = new Set();
  for (const [width, height] of [[360, 640], [2560, 1080]]) {
    await page.setViewportSize({ width, height });
    await start(page, "/lander?seed=5");
    await runToResult(page);
    ends.add(`${await placeOf(page, "ship")} ${await stat(page, "speed")}`);
  }
  assert.equal(ends.size, 1);
});
