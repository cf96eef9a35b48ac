import assert from "node:assert/strict";
import { offlineSetup } from "../../client/play/offline.ts";
import { Session } from "../../client/play/session.ts";
import { botPlay } from "../../game/bots.ts";
import { fire } from "../../game/fire/mod.ts";
import { replay } from "../../game/replay.ts";
import { DAY_MS } from "../../protocol/calendar.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { NOON } from "../support/arcade.js";
import { TestDevice } from "../support/device.js";

const LEVEL = "/fire?mode=level-1";
const GOLD = botPlay(fire, { mode: "level-1", seed: fire.levels[0].seed }).inputs;

function deviceTest(name, test) {
  Deno.test(name, async () => {
    await using server = await startLocal({ frozenAt: NOON });
    const device = new TestDevice(server);
    await test(device, await device.openGame(LEVEL));
  });
}

const runsOnServer = async (device) => (await device.serverHas()).runs.length;

deviceTest("a run waits out an outage, and is tried ever less often", async (device, tab) => {
  const triedAt = [];
  device.meddle = (path, send) => {
    if (path !== "/api/scores") return send();
    triedAt.push(device.now());
    return triedAt.length % 2 ? new Response("Bad gateway", { status: 502 }) : Response.json({});
  };
  await tab.play();
  assert.match(tab.text, /Not saved yet\. Kept on this device/);
  while (triedAt.length < 5) await tab.wait(100);
  assert.deepEqual(triedAt.slice(2).map((at, i) => at - triedAt[i + 1]), [2000, 4000, 8000]);
  device.meddle = undefined;
  await tab.wait(16_000);
  assert.match(tab.text, /Saved\./);
});

deviceTest("any page sends a run that a closed tab left, and says so", async (device, tab) => {
  device.online = false;
  await tab.play();
  const page = await device.openPage();
  assert.match(page.text(), /1 run waiting to be sent\. Kept on this device/);
  device.online = true;
  await page.player.recheck();
  assert.match(page.text(), /1 waiting run saved/);
  assert.equal(await runsOnServer(device), 1);
});

deviceTest("a page with nothing to send asks the server nothing", async (device) => {
  device.requests = [];
  await device.openPage();
  assert.deepEqual(device.requests, []);
});

deviceTest(
  "a run that came too late is reported on every page until dismissed",
  async (device, tab) => {
    device.online = false;
    await tab.play();
    device.pass(2 * DAY_MS);
    device.online = true;
    await device.openPage();
    const { player: { outbox }, text } = await device.openPage();
    assert.match(text(), /1 run not saved: it could not be sent within a day/);
    outbox.dismiss(outbox.refusedRuns.value[0].ticket);
    assert.equal((await device.openPage()).text().trim(), "");
  },
);

deviceTest("a run whose answer was lost is stored once", async (device, tab) => {
  device.meddle = async (_, send) => {
    await send();
    throw new TypeError("lost");
  };
  await tab.play();
  device.meddle = undefined;
  await tab.wait(2000);
  assert.match(tab.text, /Saved\./);
  assert.equal(await runsOnServer(device), 1);
});

deviceTest("a run that always fails does not hold up the next", async (device, tab) => {
  device.online = false;
  await tab.play();
  await tab.play(GOLD);
  device.online = true;
  const { fetch } = device;
  device.fetch = (path, init) =>
    init.body?.includes('"inputs":[]')
      ? Promise.reject(new TypeError("offline"))
      : fetch(path, init);
  for (let i = 0; i < 3; i++) await tab.wait(40_000);
  assert.equal(await runsOnServer(device), 1);
});

deviceTest(
  "with no name, a medal, a best and a ghost are kept, and a name lists them",
  async (device, tab) => {
    await tab.play(GOLD);
    assert.match(tab.text, /gold, earned.* With a name, it takes rank 1 of 1/);
    device.pass(300 * DAY_MS);
    const board = async () =>
      (await (await device.request("/api/leaderboard/fire?mode=level-1")).json()).entries;
    assert.deepEqual(await board(), []);
    assert.match(await (await device.request("/levels/fire")).text(), /gold earned/);
    assert.match((await device.openGame(`${LEVEL}&ghost=best`)).text, /Racing your best: 29\.45 s/);
    await device.sendForm({ name: "Ada" });
    assert.deepEqual((await board()).map(({ rank, name }) => [rank, name]), [[1, "Ada"]]);
  },
);

deviceTest(
  "a name turns the result's promise into a rank, and a bad one says why",
  async (_, tab) => {
    await tab.play();
    tab.session.player.giveName("x".repeat(21));
    await tab.wait();
    assert.match(tab.text, /at most 20 characters/);
    tab.session.player.giveName("Ada");
    await tab.wait();
    assert.match(tab.text, /Saved\. Rank 1 of 1\./);
    assert.doesNotMatch(tab.text, /Name/);
  },
);

deviceTest("a name that was waiting does not undo a later rename", async (device, tab) => {
  device.online = false;
  await tab.play();
  tab.session.player.giveName("Ada");
  await tab.wait();
  assert.match(tab.text, /Your name is waiting/);
  device.online = true;
  await device.sendForm({ name: "Grace" });
  await tab.wait(60_000);
  const { name, runs } = await device.serverHas();
  assert.deepEqual([name, runs.length], ["Grace", 1]);
});

deviceTest("after Erase, the next person inherits no run and no name", async (device, tab) => {
  device.online = false;
  await tab.play();
  tab.session.player.giveName("Ada");
  await tab.wait();
  await device.sendForm({ erase: "on" });
  device.online = true;
  // The old tab has not heard, and tries again.
  await tab.wait(60_000);
  const next = await device.openGame(LEVEL);
  assert.doesNotMatch(next.text, /waiting|not saved|Ada/);
  await next.play();
  const { name, runs } = await device.serverHas();
  assert.deepEqual([name, runs.length], [null, 1]);
});

deviceTest(
  "what the first release left in storage is sent, under its name",
  async (device, tab) => {
    const { ticket, seed } = tab.session.ranked.tickets.next;
    const { score } = replay(fire, { mode: "level-1", seed }, []).outcome;
    const old = { ticket, inputs: [], score, name: "Ada" };
    device.items.set(`slow-burn:run:${ticket}`, JSON.stringify(old));
    device.pass(30_000);
    await device.openPage();
    const { name, runs } = await device.serverHas();
    assert.deepEqual([name, runs.length], ["Ada", 1]);
  },
);

deviceTest("without storage, a waiting run asks for its page to stay open", async (device, tab) => {
  device.storage = () => {
    throw new Error("denied");
  };
  device.online = false;
  await tab.play();
  assert.match(tab.text, /Keep this page open/);
  device.online = true;
  await tab.focus();
  assert.equal(await runsOnServer(device), 1);
});

Deno.test("two tabs that opened offline never play the same ticket", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const device = new TestDevice(server);
  const online = await device.openGame("/fire");
  const spares = online.session.ranked.tickets.held.value;
  device.items.set("slow-burn:tickets:fire:classic", JSON.stringify(spares));
  device.online = false;
  device.now = server.site.arcade.now;
  const setup = () => offlineSetup(device, online.view.game, new URLSearchParams());
  const tabs = [1, 2].map(() => new Session(online.view, setup(), device));
  const begun = [...tabs, ...tabs].map((session) => {
    session.phases.getReady();
    session.onCommand("restart");
    return session.deal.value.ticket.ticket;
  });
  assert.equal(new Set(begun).size, 4);
  assert.equal(setup().tickets.length, 8);
});

Deno.test("offline, a link to a past daily says that this is today's", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const device = new TestDevice(server);
  const { view, session } = await device.openGame("/fire?mode=daily");
  device.items.set(
    "slow-burn:tickets:fire:daily",
    JSON.stringify(session.ranked.tickets.held.value),
  );
  device.now = server.site.arcade.now;
  const noticesAt = (query) => offlineSetup(device, view.game, new URLSearchParams(query)).notices;
  assert.deepEqual(noticesAt("mode=daily"), []);
  assert.match(noticesAt("mode=daily&date=2026-01-02").join(), /This is today’s/);
});
