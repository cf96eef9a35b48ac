// The faults that players of other browser games report, one by one.

import assert from "node:assert/strict";
import { fire } from "../../game/fire/mod.ts";
import { lander } from "../../game/lander/mod.ts";
import { pressInputs, runFrames, runToResult } from "../../tools/rig/driver.ts";
import { scoringRun } from "../../tools/rig/visitor.ts";
import {
  browserTest,
  flames,
  myData,
  open,
  phaseOf,
  placeOf,
  playAgain,
  playThrough,
  start,
  stat,
  submitAs,
} from "../support/browser.js";
import { until } from "../support/until.js";

const MEADOW = "/fire?mode=level-1";
/** It opens on the whole board, where the hero moves and the camera does not. */
const WHOLE_MEADOW = "/firebreak?mode=level-1";

const RUNS = [fire, lander].map((
  game,
) => [game, scoringRun(game.id, { mode: "level-4", seed: 7 })]);
for (const hertz of [30, 144]) {
  browserTest(`at ${hertz} Hz the same presses give the same result`, async (page) => {
    for (const [game, { inputs, ticks, score }] of RUNS) {
      await start(page, `/${game.id}?mode=level-4&seed=7`);
      await pressInputs(page, inputs, ticks);
      await runToResult(page);
      const shown = await page.$$eval(
        ".score b",
        (all) => all.map((each) => Number(each.textContent)),
      );
      assert.deepEqual(shown.sort(), Object.values(score).sort());
    }
  }, { hertz });

  browserTest(`at ${hertz} Hz the hero and the ship move evenly, on every frame`, async (page) => {
    for (
      const [path, selector] of [[WHOLE_MEADOW, "[data-hero]"], [
        "/lander?mode=level-8",
        "[data-ship]",
      ]]
    ) {
      await start(page, path);
      if (path === WHOLE_MEADOW) await page.keyboard.down("ArrowRight");
      await runFrames(page, 500 + 500 / hertz);
      const places = [];
      for (let i = 0; i < 12; i++) {
        places.push(await page.$eval(selector, (element) => element.getScreenCTM().e));
        await runFrames(page, 1000 / hertz);
      }
      const steps = places.slice(1).map((x, i) => x - places[i]);
      assert.ok(Math.min(...steps) > 0.95 * Math.max(...steps), `${steps}`);
      await page.keyboard.up("ArrowRight");
    }
  }, { hertz });
}

browserTest("the system's key repeat does not change the hero's speed", async (page) => {
  const ends = [];
  for (const repeats of [0, 3]) {
    await start(page, MEADOW);
    await page.keyboard.down("ArrowRight");
    for (let i = 0; i < 20; i++) {
      for (let j = 0; j < repeats; j++) await page.keyboard.down("ArrowRight");
      await runFrames(page, 50);
    }
    await page.keyboard.up("ArrowRight");
    ends.push(await placeOf(page, "hero"));
  }
  assert.deepEqual(ends, [[55, 48], [55, 48]]);
});

browserTest("taps shorter than a frame all count", async (page) => {
  await start(page, MEADOW);
  for (const key of "ddds") await page.keyboard.press(key);
  await runFrames(page, 400);
  assert.deepEqual(await placeOf(page, "hero"), [45, 49]);
});

for (
  const [how, leave] of [
    ["losing focus", () => dispatchEvent(new Event("blur"))],
    [
      "hiding the tab",
      () =>
        Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(
          new Event("visibilitychange"),
        ),
    ],
  ]
) {
  browserTest(`${how} pauses and releases every key`, async (page) => {
    await start(page, "/lander?seed=1");
    await page.keyboard.down("ArrowUp");
    await runFrames(page, 505);
    await page.evaluate(leave);
    await runFrames(page, 5000);
    assert.deepEqual([await phaseOf(page), await stat(page, "time")], ["paused", 0.5]);
    await page.keyboard.press("Enter");
    await runFrames(page, 120);
    await page.keyboard.press("p");
    assert.deepEqual([await flames(page), await stat(page, "time")], [[], 0.6]);
  });
}

browserTest("a stall of five seconds is not made up in one huge step", async (page) => {
  await start(page, "/lander?seed=1");
  await runFrames(page, 5001);
  assert.equal(await stat(page, "time"), 0.1);
}, { hertz: 0.2 });

browserTest(
  "arrows and Space do not scroll during play, and browser shortcuts are left alone",
  async (page) => {
    await start(page, MEADOW);
    await page.evaluate(() => {
      globalThis.allowed = [];
      addEventListener("keydown", (event) => event.defaultPrevented || allowed.push(event.code));
    });
    for (
      const key of ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight", "Space", "Control+d"]
    ) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => allowed), ["ControlLeft", "KeyD"]);
    assert.equal(await phaseOf(page), "playing");
  },
);

browserTest("letter keys work on Dvorak, AZERTY and a non-Latin layout", async (page, context) => {
  const cdp = await context.newCDPSession(page);
  const press = async (code, key) => {
    for (const type of ["keyDown", "keyUp"]) {
      await cdp.send("Input.dispatchKeyEvent", { type, code, key });
    }
    await runFrames(page, 100);
  };
  for (
    const [up, left, pause] of [
      [["KeyI", "c"], ["KeyJ", "h"], ["KeyR", "p"]],
      [["KeyW", "z"], ["KeyA", "q"], ["KeyP", "p"]],
      [["KeyI", "ш"], ["KeyA", "ф"], ["KeyP", "з"]],
    ]
  ) {
    await start(page, MEADOW);
    for (const key of [up, left, pause]) await press(...key);
    assert.deepEqual([await placeOf(page, "hero"), await phaseOf(page)], [[41, 47], "paused"]);
  }
});

browserTest(
  "keys still being tapped type no name, and in the field they drive nothing",
  async (page) => {
    await start(page, "/lander?mode=level-1");
    await playThrough(page, lander, 1);
    await page.keyboard.type("wasd");
    assert.equal(await page.getByLabel("Name").inputValue(), "");
    await page.keyboard.type("nwasd ijkl prmvn");
    await page.keyboard.press("Escape");
    assert.deepEqual([
      await page.getByLabel("Name").inputValue(),
      await phaseOf(page),
      await page.getAttribute("[aria-label=Mute]", "aria-pressed"),
    ], ["wasd ijkl prmvn", "over", "false"]);
  },
);

browserTest("lander rule 9: one key plays again, and keeps a typed name", async (page) => {
  await start(page, "/lander?mode=level-1");
  await playThrough(page, lander, 1);
  await page.keyboard.type("nAda");
  await page.keyboard.press("Escape");
  await playAgain(page);
  await playThrough(page, lander, 1);
  assert.equal(await page.getByLabel("Name").inputValue(), "Ada");
  await playAgain(page);
  await runToResult(page);
  await start(page);
});

browserTest("a second Enter after the name does not skip the rank", async (page) => {
  await start(page, "/lander?mode=level-1");
  await playThrough(page, lander, 1);
  // The wall clock stands still, so that a slow machine cannot make the second press a late one.
  await page.evaluate((now) => Date.now = () => now, Date.now());
  await submitAs(page, "Ada");
  await page.keyboard.press("Enter");
  await page.getByText(/Rank \d+ of/).waitFor();
  await page.keyboard.press("Enter");
  await page.waitForTimeout(200);
  assert.deepEqual([await phaseOf(page), page.url().endsWith("level-1")], ["over", true]);
});

browserTest("the browser's menu lets go of the keys", async (page) => {
  await start(page, "/lander?seed=1");
  await page.keyboard.down("ArrowUp");
  await runFrames(page, 200);
  await page.click(".stage", { button: "right" });
  await page.keyboard.press("Enter");
  await runFrames(page, 200);
  assert.deepEqual([await phaseOf(page), await flames(page)], ["playing", []]);
});

browserTest("audio and gamepads that throw do not stop a game", async (page) => {
  await page.addInitScript(() => {
    globalThis.AudioContext = navigator.getGamepads = function () {
      throw new Error("forbidden");
    };
  });
  await start(page, "/lander?seed=1");
  await runToResult(page);
  assert.equal(await phaseOf(page), "over");
});

browserTest("a gamepad starts, steers, pauses, and lets go when it is unplugged", async (page) => {
  await open(page, "/lander?seed=1");
  const pad = async (pressed, axes = [0, 0]) => {
    await page.evaluate(([pressed, axes]) => {
      const buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: pressed?.includes(i) }));
      const pedals = { mapping: "", buttons: [{ pressed: true }], axes: [0, -1, 0] };
      navigator.getGamepads =
        () => [null, pedals, pressed && { mapping: "standard", buttons, axes }];
    }, [pressed, axes]);
    await runFrames(page, 60);
    return [await phaseOf(page), ...await flames(page)];
  };
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await pad([0]);
  assert.deepEqual(await pad([], [0.2, 0]), ["playing"]);
  assert.deepEqual(await pad([0], [-0.9, 0]), ["playing", "up", "left"]);
  assert.deepEqual(await pad([15]), ["playing", "right"]);
  assert.deepEqual(await pad(null), ["playing"]);
  assert.deepEqual(await pad([9]), ["paused"]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  assert.deepEqual(await pad([0]), ["paused"], "Another window has the player's attention.");
});

browserTest(
  "sound waits for an input, plays the round, and stays muted after a reload",
  async (page) => {
    await page.addInitScript(() => {
      navigator.audioSession = { type: "auto" };
      Object.assign(globalThis, { contexts: 0, sounds: 0 });
      globalThis.AudioContext = class extends AudioContext {
        count = ++globalThis.contexts;
        self = globalThis.audio = this;
      };
      const { stop } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.stop = function (when) {
        globalThis.sounds++;
        stop.call(this, when);
      };
    });
    const heard = () => page.evaluate(() => [contexts, sounds > 0]);
    for (const path of ["/fire?seed=1", "/lander?seed=1"]) {
      await open(page, path);
      await runFrames(page, 1000);
      assert.deepEqual(await heard(), [0, false]);
      await start(page);
      await page.waitForFunction(() => audio.state === "running", null, { polling: 20 });
      await runFrames(page, 14_000);
      assert.deepEqual(await heard(), [1, true]);
    }
    const session = () => page.evaluate(() => navigator.audioSession.type);
    assert.equal(await session(), "auto", "An iPhone's silent switch is heeded.");
    await page.keyboard.type("mm");
    assert.equal(await session(), "playback", "The player has asked for sound.");
    await page.keyboard.press("m");
    await start(page, "/lander?seed=1");
    await runToResult(page);
    assert.deepEqual(
      [await heard(), await page.getAttribute("[aria-label=Mute]", "aria-pressed")],
      [[0, false], "true"],
    );
  },
);

browserTest(
  "Enter still belongs to the game after a click on How to play, or on Share",
  async (page) => {
    await open(page, "/lander?seed=1");
    await page.getByText("How to play").click();
    await start(page);
    await runToResult(page);
    await runFrames(page, 3000);
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByText(/Copied|Copy this link/).waitFor();
    await start(page);
  },
);

for (
  const [how, leave] of Object.entries({
    "a click on Next level": (page) => page.getByRole("link", { name: "Next level" }).click(),
    "Escape and Enter": async (page) => {
      await page.keyboard.press("Escape");
      await runFrames(page, 3000);
      await page.keyboard.press("Enter");
    },
    "a click on Leaderboard": (page) => page.getByRole("link", { name: "Leaderboard" }).click(),
  })
) {
  browserTest(`a name that has been typed is kept by ${how}`, async (page) => {
    await start(page, "/lander?mode=level-1");
    await playThrough(page, lander, 1);
    await page.getByLabel("Name", { exact: true }).fill("Typed");
    await leave(page);
    await page.waitForURL(/level-2|leaderboard/);
    await until("the name is sent", async () => (await myData(page)).name === "Typed");
  });
}
