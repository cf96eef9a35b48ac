// Follows docs/architecture.md on a copy of the source: a new level, new rules and a new game.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { lander } from "../../game/lander/mod.ts";
import { speedOf } from "../../game/lander/rules.ts";
import { trace } from "../../game/replay.ts";
import { createArcade } from "../../server/boards/arcade.ts";
import { filesIn, ROOT } from "../../server/standalone/app.ts";
import { openStore } from "../../server/upkeep/open.ts";
import { launchChromium } from "../../tools/rig/chromium.ts";
import { pressInputs, reachPhase, runToResult, stopFrames } from "../../tools/rig/driver.ts";
import { RUN, startProcess } from "../../tools/rig/process.ts";
import { propsIn } from "../../tools/rig/props.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { backdated, Visitor } from "../../tools/rig/visitor.ts";
import { assertAbove } from "../support/bounds.js";
import { run } from "../support/command.js";
import { copyOfSource } from "../support/copy.js";

const NEXT = lander.rulesVersion + 1;
const LEVEL_1 = { mode: "level-1", seed: lander.levels[0].seed };
const NEW_LEVEL = `level-${lander.levels.length + 1}`;

/** Under the next rules, level 1 has so much gravity that any old landing would be a crash. */
function addRulesAndLevel(copy) {
  copy.edit(
    "game/lander/mod.ts",
    /export const lander:([^]*)/,
    `const earlier:$1
    export const lander: Game<LanderState> = {
      ...earlier,
      rulesVersion: ${NEXT},
      revises: { earlier, modes: ["level-1"] },
      start(mode, ...others) {
        const state = earlier.start(mode, ...others);
        if (mode === "level-1") state.physics.gravity = 9;
        return state;
      },
    };`,
  );
  const level = JSON.stringify({ ...lander.levels[1], name: "One More" });
  copy.edit("game/lander/levels.ts", /\];\n$/, `${level}];`);
}

Deno.test("with new rules and a new level, old runs replay, race, verify and restore as they were", async () => {
  await using copy = await copyOfSource();
  const env = { KV_PATH: copy.path("db") };
  const ada = new Visitor();
  const arcade = createArcade(await openStore(env.KV_PATH));
  const [changed, late, unchanged] = [
    await backdated(arcade, ada, "lander", "level-1"),
    await backdated(arcade, ada, "lander", "level-1"),
    await backdated(arcade, ada, "lander", "level-2"),
  ];
  arcade.store.close();
  let runId;
  {
    await using before = await startProcess(env);
    ada.server = before;
    runId = (await ada.send("/api/scores", changed)).json.runId;
    await ada.send("/api/scores", unchanged);
  }

  addRulesAndLevel(copy);
  const built = await copy.deno("run", "-A", "server/standalone/build.ts");
  assert.equal(built.code, 0, built.stderr);
  const program = [...RUN, copy.path("dist/server.js")];
  await using server = await startProcess(env, { args: program });
  ada.server = server;

  const dealt = async (mode) =>
    (await ada.send("/api/tickets", { game: "lander", mode })).json.rulesVersion;
  assert.deepEqual([await dealt("level-1"), await dealt("level-2")], [NEXT, 1], "Rules dealt");
  assert.equal((await ada.send("/api/scores", late)).status, 201, "A ticket from before is good.");
  const total = async (query) => (await ada.request(`/api/leaderboard/lander?${query}`)).json.total;
  assert.deepEqual(
    [await total("mode=level-1"), await total("mode=level-1&rules=1"), await total("mode=level-2")],
    [0, 1, 1],
    "The changed course has a new board beside its old one, and the other keeps its own.",
  );
  assert.equal((await ada.request("/")).text.match(/Play Lander/g).length, 1, "Lander shows once.");

  assert.match((await ada.request("/levels/lander")).text, /One More/);
  assert.equal(
    propsIn((await ada.request(`/lander?mode=${NEW_LEVEL}`)).text).setup.mode,
    NEW_LEVEL,
  );
  assert.equal((await ada.request("/levels/fire")).status, 200, "Fire keeps its own levels.");
  assert.equal((await ada.send("/api/tickets", { game: "fire", mode: NEW_LEVEL })).status, 400);

  await using browser = await launchChromium();
  const page = await browser.newPage();
  await stopFrames(page, 10);
  await page.goto(`${server.url}/replay/${runId}`);
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.getByLabel("Position").press("End");
  const speed = changed.score.landingSpeed.toFixed(3);
  assert.equal(await page.textContent("[data-stat=speed]"), speed, "The replay lands.");
  await page.getByRole("link", { name: "Race this ghost" }).click();
  await reachPhase(page, "ready");
  assert.match(await page.textContent(".panel"), /the rules are old, so these rounds are unranked/);
  await page.keyboard.press("Enter");
  await pressInputs(page, changed.inputs, Math.round(changed.score.flightSeconds * 60));
  await runToResult(page);
  assert.match(await page.textContent(".panel"), /gold, unranked.*You tied with Ada/);
  const peak = Math.max(...trace(lander, LEVEL_1, changed.inputs, ({ ship }) => speedOf(ship)));
  assert.ok(await page.getByText(`Speed: up to ${peak.toFixed(1)}`).isVisible(), "The debrief.");

  const admin = (KV_PATH, ...args) =>
    run(Deno.execPath(), [...program, "admin", ...args], { env: { KV_PATH } });
  await admin(env.KV_PATH, "export", copy.path("backup"));
  await admin(copy.path("restored"), "restore", copy.path("backup"));
  for (const path of [env.KV_PATH, copy.path("restored")]) {
    assert.match((await admin(path, "verify")).stdout, /3 runs .* 0 faults/, path);
  }
});

/** The files that the compiler finds an error in. */
async function filesInError(copy) {
  const { stderr } = await copy.deno("check", "game", "islands", "routes");
  const root = pathToFileURL(copy.path()).href;
  return new Set(
    stderr.matchAll(/^ {4}at (file:\S+?):\d/gm).map(([, url]) =>
      decodeURI(url.slice(root.length + 1))
    ),
  );
}

function filesWith(pattern) {
  return "game protocol client components islands server routes".split(" ")
    .flatMap((folder) => filesIn(folder).map((path) => `${folder}/${path}`))
    .filter((path) => pattern.test(Deno.readTextFileSync(join(ROOT, path))));
}

Deno.test("a game that is left out of any table fails the type check", async () => {
  await using copy = await copyOfSource();
  copy.edit("game/registry.ts", /const REGISTRY = \{/, "$& pong: fire,");
  // A table is whatever has an entry for Firebreak by name.
  const tables = filesWith(/[{,]\s+firebreak:/);
  assertAbove(tables.length, 8, "the tables");
  const inError = await filesInError(copy);
  assert.deepEqual(tables.filter((path) => !inError.has(path)), []);
});

Deno.test("a field that is renamed in a declaration fails the type check on both sides", async () => {
  await using copy = await copyOfSource();
  copy.edit("protocol/rooms.ts", /newHostLink:/, "freshLink:");
  copy.edit("protocol/rooms.ts", /addSeconds:/, "moreSeconds:");
  copy.edit("protocol/tournaments.ts", /heats: v.array/, "botHeats: v.array");
  const users = filesWith(/newHostLink|addSeconds|OpenBotHeats\["heats"\]/).filter((path) =>
    !path.startsWith("protocol/")
  );
  assert.deepEqual(
    new Set(users.map((path) => path.split("/")[0])),
    new Set(["client", "components", "server"]),
  );
  const inError = await filesInError(copy);
  assert.deepEqual(users.filter((path) => !inError.has(path)), []);
});

Deno.test("one entry gives a member a new field, from the form to the backup", async () => {
  await using copy = await copyOfSource();
  const entry =
    Deno.readTextFileSync(join(ROOT, "docs/architecture.md")).match(/^tutorGroup: .*/m)[0];
  copy.edit("protocol/member-details.ts", /const DETAILS = \{/, `$& ${entry}`);
  assert.deepEqual(await filesInError(copy), new Set());
  await copy.deno("run", "-A", "server/standalone/build.ts");
  const [env, program] = [{ KV_PATH: copy.path("db") }, [...RUN, copy.path("dist/server.js")]];
  await using server = await startProcess(env, { args: program });
  const room = await TestRoom.open(server, 1);
  const { me } = await room.view(room.members[0]);
  await room.host.send(`${room.path}/members/${me}`, { tutorGroup: "9Q" }, {}, "PATCH");
  assert.equal((await room.view()).roster[0].tutorGroup, "9Q");
  assert.match((await room.host.request(`${room.path}/results.csv`)).text, /"Group".*"9Q"/s);
  assert.equal((await room.members[0].request("/api/me")).json.rooms[0].tutorGroup, "9Q");
  assert.match(
    (await run(Deno.execPath(), [...program, "admin", "export"], { env })).stdout,
    /"tutorGroup":"9Q"/,
  );
});
