// The editor loses no work: drafts, undo, a second tab, a full browser, and files.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Drafts, MAX_STEPS } from "../../client/editor/drafts.ts";
import { openLevelFile, writeLevelFile } from "../../client/editor/level-file.ts";
import { Work } from "../../client/work/work.ts";
import { craftOf } from "../../game/designs.ts";
import { fire } from "../../game/fire/mod.ts";
import { lander } from "../../game/lander/mod.ts";
import { GAMES } from "../../game/registry.ts";
import { drawnLevels } from "../support/designs.js";
import { TestDevice } from "../support/device.js";
import { anyInputs, forAll } from "../support/property.js";

function newDevice() {
  const device = new TestDevice();
  let count = 0;
  return Object.assign(device, { now: () => ++count, random: () => ++count / 1e6, said: [] });
}

const openTab = (device, opening) =>
  new Drafts(device, new Work(device, "ada"), fire, (text) => device.said.push(text), opening);
const reseed = (drafts, seed, of) => drafts.change({ ...drafts.open.value.level, seed }, of);
const seedOf = (drafts) => drafts.open.value.level.seed;

Deno.test("a reload comes back to the draft, with its undo and its redo", () => {
  const device = newDevice();
  const tab = openTab(device);
  for (const seed of [1, 2, 3]) reseed(tab, seed);
  tab.undo();
  tab.saveSteps();
  const again = openTab(device);
  assert.equal(seedOf(again), 2);
  again.redo();
  assert.equal(seedOf(again), 3);
  again.undo();
  again.undo();
  assert.equal(seedOf(again), 1);
});

Deno.test("undo is deep, and one turn of a slider is one step", () => {
  const tab = openTab(newDevice());
  for (let seed = 1; seed <= MAX_STEPS; seed++) reseed(tab, seed);
  for (const seed of [5001, 5002, 5003]) reseed(tab, seed, "slider");
  tab.undo();
  assert.equal(seedOf(tab), MAX_STEPS);
  for (let i = 1; i < MAX_STEPS; i++) tab.undo();
  assert.equal(seedOf(tab), 1);
});

Deno.test("a new draft or a remix leaves the last one on the list, with its undo", () => {
  const device = newDevice();
  const tab = openTab(device);
  for (const seed of [7, 8]) reseed(tab, seed);
  const { id } = tab.open.value;
  tab.add(tab.blank());
  assert.equal(openTab(device, { offered: tab.blank() }).list().length, 3);
  tab.switchTo(tab.list().find((draft) => draft.id === id));
  tab.undo();
  assert.equal(seedOf(tab), 7);
});

Deno.test("a draft keeps its undo steps while another is opened and the page reloaded", () => {
  const device = newDevice();
  const tab = openTab(device);
  for (const seed of [7, 8]) reseed(tab, seed);
  const { id } = tab.open.value;
  tab.add(tab.blank());
  reseed(tab, 9);
  tab.saveSteps();
  const again = openTab(device, { id });
  again.undo();
  assert.equal(seedOf(again), 7);
});

Deno.test("a draft whose name was stored too long still opens", () => {
  const device = newDevice();
  const tab = openTab(device);
  tab.change({ ...tab.open.value.level, name: "火".repeat(31), seed: 7 });
  const { name, seed } = openTab(device).open.value.level;
  assert.deepEqual([name, seed], ["火".repeat(30), 7]);
});

Deno.test("two tabs that change one draft keep both versions", () => {
  const device = newDevice();
  const first = openTab(device);
  reseed(first, 1);
  const second = openTab(device);
  reseed(first, 2);
  reseed(second, 3);
  assert.deepEqual(openTab(device).list().map(({ level }) => level.seed).sort(), [2, 3]);
  assert.match(device.said.join(), /another tab/);
});

Deno.test("a draft that the browser refuses is known to be unsaved, and lasts through New", () => {
  const device = newDevice();
  const storage = device.storage;
  device.storage = () => ({ ...storage(), setItem: () => assert.fail("It is full.") });
  const work = new Work(device, "ada");
  const tab = new Drafts(device, work, fire, assert.fail);
  reseed(tab, 77);
  assert.equal(work.whereabouts, "nowhere");
  tab.add(tab.blank());
  device.storage = storage;
  tab.switchTo(tab.list().find(({ level }) => level.seed === 77));
  reseed(tab, 78);
  assert.equal(seedOf(openTab(device)), 78);
});

for (const game of GAMES) {
  Deno.test(`${game.id}: a downloaded level opens the same`, () =>
    forAll([drawnLevels(game), anyInputs], 20, async (drawn, inputs) => {
      const level = JSON.parse(JSON.stringify({ ...drawn, name: "Łódź 🔥" }));
      const file = { level, remixOf: "level-2", inputs };
      assert.deepEqual(await openLevelFile(game, new Blob([writeLevelFile(game, file)])), file);
    }));
}

Deno.test("a file opens the same however it was saved again, and a wrong one says why", async () => {
  const level = { ...craftOf(fire).blank(1), name: "Café" };
  const text = writeLevelFile(fire, { level });
  const tidied = JSON.stringify(JSON.parse(text), null, "\t");
  const open = (content) => openLevelFile(fire, new Blob([content]));
  for (
    const resaved of [
      text.replaceAll("\n", "\r\n"),
      `\ufeff${tidied}\n\n`,
      Buffer.from(`\ufeff${tidied}`, "utf16le"),
      Buffer.from(text, "latin1"),
      JSON.stringify({ game: "Fire", level }),
      JSON.stringify({ game: "fire", level: { ...level, medals: [1, 2, 3] } }),
    ]
  ) assert.deepEqual((await open(resaved)).level, level);

  for (
    const [wrong, cause] of [
      ["", /empty/],
      [text.slice(0, 90), /cut short/],
      [Buffer.from(tidied, "latin1"), /UTF-8/],
      [text.replace('"game"', "“game”"), /curly quotes/],
      [tidied.replace(",", ""), /damaged.*Expected ','.*line 3/],
      [JSON.stringify({ game: "fire", level, inputs: [[1]] }), /inputs/],
      ["PK\x03\x04", /not a level file/],
      ["null", /not a level file/],
      [writeLevelFile(lander, { level: craftOf(lander).blank(1) }), /Lander’s editor/],
      [text.replace('"seed": 1', '"seed": -1'), /"seed": expected a number from 0/],
      [text + " ".repeat(1e6), /over 1 MB/],
    ]
  ) assert.match(await open(wrong), cause);
});
