// Whatever a player does, in whatever order, the screen agrees with the server and no run goes
// missing. The server's side is worked out here from the plain list of a player's runs.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { addDays, dateOf, DAY_MS, msUntilTomorrow } from "../../protocol/calendar.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { NOON } from "../support/arcade.js";
import { TestDevice } from "../support/device.js";
import { anyInputs, forAll } from "../support/property.js";

const PATHS = ["/fire?mode=daily", "/fire?mode=daily", "/fire?mode=level-1"];

class World {
  tabs = [];
  /** The results that promised to be ranked, since the last erasure. */
  promised = [];
  /** The names that the server may have: one that was typed first, or else the last rename. */
  names = [null];
  renamed = false;

  constructor(server) {
    this.server = server;
    this.device = new TestDevice(server);
  }

  get today() {
    return dateOf(this.server.site.arcade.now());
  }

  async play(tab, { inputs }) {
    const { tracked } = await tab.play(inputs);
    if (tracked) this.promised.push(tracked);
    else assert.match(tab.text, /Not saved: /, "A round that is not sent says so.");
  }

  async name(tab, { name }) {
    if (!tab.session.player.account.needsName) return;
    tab.session.player.giveName(name);
    if (!this.renamed) this.names = [...this.names.filter(Boolean), name];
    await tab.wait();
  }

  /** The forms get through during an outage too, so that they can overtake what is waiting. */
  async rename(_, { name }) {
    await this.device.sendForm({ name });
    Object.assign(this, { names: [name], renamed: true });
  }

  async erase() {
    await this.device.sendForm({ erase: "on" });
    assert.deepEqual([...this.device.items.keys()].filter((key) => !key.endsWith(":player")), []);
    Object.assign(this, { promised: [], names: [null], renamed: false });
  }

  offline() {
    this.device.online = false;
  }

  online() {
    this.device.online = true;
  }

  /** The page comes through even while the API does not, as when the server fails just after. */
  async reload(tab) {
    const path = `/fire?mode=${tab.session.course.mode}`;
    this.tabs[this.tabs.indexOf(tab)] = await this.device.openGame(path);
  }

  async secondTab(_, { path }) {
    this.tabs = [this.tabs.at(-1), await this.device.openGame(path)];
  }

  midnight() {
    this.device.pass(msUntilTomorrow(this.server.site.arcade.now()) + 1);
  }

  async expected(tab) {
    const { name, runs } = await this.device.serverHas();
    const { mode } = tab.session.course;
    const [best] = runs.filter((run) =>
      run.mode === mode && (run.date ?? this.today) === this.today
    )
      .sort((a, b) =>
        b.score.noFireSeconds - a.score.noFireSeconds || b.score.burntCount - a.score.burntCount
      );
    const dates = new Set(runs.map((run) => run.date));
    const last = dates.has(this.today) ? this.today : addDays(this.today, -1);
    let streak = 0;
    while (dates.has(addDays(last, -streak))) streak++;
    return { name, runs, best: best?.score, streak: mode === "daily" ? streak : undefined };
  }

  /** Offline, a tab may be behind the server. It is never ahead. */
  async assertClaimsNoMore(tab) {
    const { ranked } = tab.session;
    const { runs, best, streak } = await this.expected(tab);
    if (ranked.best) {
      const run = runs.find(({ runId }) => runId === ranked.best.runId);
      assert.equal(run?.date ?? this.today, this.today, "A daily's best is today's.");
      assert.ok(ranked.best.score.noFireSeconds <= best.noFireSeconds, "The best was accepted.");
    }
    assert.ok((ranked.streak ?? 0) <= (streak ?? 0), "The streak was accepted.");
  }

  async assertAgrees(tab) {
    const { name, runs, best, streak } = await this.expected(tab);
    const { ranked, player } = tab.session;
    const shown = {
      name: player.account.summary.value.name,
      best: ranked.best?.score,
      streak: ranked.streak,
      pending: ranked.pendingBest,
    };
    assert.deepEqual(shown, { name, best, streak, pending: undefined });
    assert.ok(this.names.includes(name), `${name} is one of ${this.names}`);
    assert.equal(ranked.obstacle, undefined, "The next round is ranked.");
    if (tab.phase === "ready" && streak !== undefined) {
      assert.match(tab.text, new RegExp(`Streak: ${streak} day`));
    }
    const onServer = new Set(runs.map((run) => run.runId));
    for (const { claims: { runId, issuedAt } } of this.promised) {
      const tooLate = this.server.site.arcade.now() - issuedAt > DAY_MS;
      assert.ok(onServer.has(runId) || tooLate, "A run that was promised has arrived.");
      if (!onServer.has(runId)) assert.ok(this.everRefused.has(runId), "A lost run was reported.");
    }
    const promisedIds = this.promised.map(({ claims }) => claims.runId);
    assert.deepEqual([...onServer].filter((id) => !promisedIds.includes(id)), [], "Strays");
  }

  everRefused = new Set();

  noteRefusals() {
    for (const key of this.device.items.keys()) {
      this.everRefused.add(key.match(/refused:(\w+)/)?.[1]);
    }
  }

  async take(step) {
    const index = step.tab % this.tabs.length;
    await this[step.kind](await this.turnTo(index), step);
    this.noteRefusals();
    const current = await this.turnTo(step.tab % this.tabs.length);
    if (this.device.online) await this.assertAgrees(current);
    else await this.assertClaimsNoMore(current);
  }

  /** A page that is another player's by now loads itself again. */
  async turnTo(index) {
    await this.tabs[index].focus();
    if (this.tabs[index].session.player.account.isOutdated.value) {
      await this.reload(this.tabs[index]);
    }
    await this.tabs[index].wait(2000);
    this.noteRefusals();
    return this.tabs[index];
  }
}

const step = fc.record({
  kind: fc.constantFrom(
    ..."play play play play name name rename erase offline offline online".split(" "),
    ..."reload secondTab midnight midnight".split(" "),
  ),
  tab: fc.nat(1),
  path: fc.constantFrom(...PATHS),
  name: fc.constantFrom("Ada", "Grace", "Edsger"),
  inputs: anyInputs,
});

Deno.test("through any sequence of steps, what a tab shows is what the server has", () =>
  forAll([fc.array(step, { minLength: 14, maxLength: 20 })], 40, async (steps) => {
    await using server = await startLocal({ frozenAt: NOON });
    const world = new World(server);
    world.tabs.push(await world.device.openGame(PATHS[0]));
    for (const step of [...steps, { kind: "online", tab: 0 }, { kind: "online", tab: 1 }]) {
      await world.take(step);
    }
  }));
