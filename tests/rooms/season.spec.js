// Cups, teams, seats that change hands, the register and the read-only link, through the API.

import assert from "node:assert/strict";
import { initialSettings } from "../../game/dials.ts";
import { findGame } from "../../game/registry.ts";
import { sweep } from "../../server/upkeep/sweep.ts";
import {
  BackupBuilder,
  codeNumbered,
  cookieNumbered,
  exportText,
  restoreText,
} from "../../tools/rig/backups.ts";
import { meteredKv } from "../../tools/rig/metered-kv.ts";
import { ONE_STEP } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { NOON } from "../support/arcade.js";
import { assertAtMost } from "../support/bounds.js";
import { codeOf, FIRE, pointsOf, roomTest, start } from "../support/room-test.js";

roomTest(
  "each cup has its standings, the season has all, and practice counts for nothing",
  2,
  async (room) => {
    const [a, b] = room.members;
    const first =
      (await room.cup({ title: "Friday", heats: [{ ...FIRE, practice: true }, FIRE] })).json.heats;
    assert.equal(codeOf(await room.cup({})), "409 wrong-stage");
    await room.tie(first[0], [a, b]);
    await room.tie(first[1], [a]);
    const second = await room.cup((await room.view()).cups[0].again);
    room.server.pass(110_000);
    await room.tie(second.json.heats[1], [a, b]);
    await room.admit("Late");

    const { cups, standings, heats } = await room.view();
    assert.deepEqual(cups.map(({ title, standings }) => [title, pointsOf(standings)]), [
      ["Friday", { [a.name]: 100, [b.name]: 0 }],
      ["Friday (2)", { [a.name]: 100, [b.name]: 100 }],
    ]);
    assert.deepEqual(pointsOf(standings), { [a.name]: 200, [b.name]: 100, Late: 0 });
    assert.deepEqual(heats[0].entries.map(({ rank, points }) => [rank, points]), [[1, 0], [1, 0]]);
    assert.deepEqual((await room.csv()).map((row) => row["Cup 1 Friday: total"]), [
      "100",
      "0",
      "0",
    ]);
  },
);

roomTest(
  "a cup keeps tried ground, and runs again on new ground at its planned length",
  1,
  async (room) => {
    const cup = {
      title: "Ours",
      heats: [{ game: "lander", mode: "classic", seconds: 90, seed: 7 }],
    };
    const save = (asked) => room.host.send(`${room.path}/saved-cups`, asked);
    await save({ ...cup, heats: [FIRE] });
    const { json: saved } = await save(cup);
    assert.deepEqual((await room.view()).savedCups, [{ id: saved.id, ...cup }]);
    assert.equal((await room.view(room.members[0])).savedCups, undefined);

    const seedOf = async (asked) => {
      const [heat] = (await room.cup(asked)).json.heats;
      const { seed } = (await room.ticket(room.members[0], heat)).json;
      assert.equal(heat.seconds, 90);
      await room.endHeat(heat);
      return seed;
    };
    assert.equal(await seedOf(cup), 7);
    assert.notEqual(await seedOf((await room.view()).cups[0].again), 7);
    assert.equal(
      (await save({ title: "Bad", heats: [{ ...FIRE, mode: "level-16" }] })).status,
      400,
    );
    for (let i = 0; i < 5; i++) {
      assert.equal(
        (await save({ ...cup, title: `No. ${i}` })).status,
        201,
      );
    }
    assert.equal(codeOf(await save({ ...cup, title: "Seventh" })), "409 room-limit");
  },
);

roomTest(
  "a new request names a field that it does not know, and a released one lets it pass",
  1,
  async (room) => {
    const seat = await room.seatPath(room.members[0]);
    for (
      const [path, body, field] of [
        [`${room.path}/cup`, { title: "A", rounds: 3 }, "rounds"],
        [`${room.path}/cup`, { heats: [{ ...FIRE, secs: 3 }] }, "heats.0.secs"],
        [`${room.path}/saved-cups`, { title: "A", heats: [FIRE], id: 1 }, "id"],
        [`${room.path}/claim`, { name: "A", team: "B" }, "team"],
        [`${seat}/claim`, { pin: "1", sure: true }, "sure"],
        [`${seat}/join`, { member: "1", keep: true }, "keep"],
      ]
    ) {
      assert.equal(
        (await room.host.send(path, body)).json.detail,
        `Fix "${field}": there is no such field.`,
      );
    }
    assert.equal((await room.change({ colour: "red" })).status, 200);
    assert.equal(
      (await new Visitor(room.server).send(`${room.path}/members`, { name: "A", team: "B" }))
        .status,
      201,
    );
    assert.equal((await room.cup({ colour: "red" })).status, 400);
    assert.equal(
      (await room.host.request(`${room.path}/cup`, { method: "POST" })).json.heats.length,
      4,
    );
  },
);

roomTest(
  "teams of any size are level, any finish helps, and a move leaves past cups alone",
  0,
  async (room) => {
    await room.change({ teams: ["Red", "Blue"] });
    const join = async (name, team) => {
      const member = new Visitor(room.server, name);
      assert.equal((await member.send(`${room.path}/members`, { name, team })).status, 201);
      return member;
    };
    const [red, ...blues] = [
      await join("R", " red"),
      await join("B1", "Blue"),
      await join("B2", "Blue"),
      await join("B3", "Blue"),
    ];
    const { heats } = (await room.cup({ heats: [FIRE, FIRE] })).json;
    assert.equal(codeOf(await room.changeSeat(red, { team: "Blue" }, red)), "409 wrong-stage");
    await room.tie(heats[0], [red, ...blues]);
    assert.deepEqual(pointsOf((await room.view()).teams), { Red: 100, Blue: 100 });
    await room.tie(heats[1], blues.slice(1));
    const { cups } = await room.view();
    assert.deepEqual(pointsOf(cups[0].teams), { Blue: 166.7, Red: 100 });

    assert.equal((await room.changeSeat(blues[1], { team: "Red" }, blues[1])).json.team, "Red");
    assert.equal((await room.changeSeat(red, { team: "Blue" }, blues[1])).status, 403);
    await join("Late");
    await room.change({ teams: ["Red", "Blue", "Gold"], dealTeams: true });
    await room.change({ teams: [] });
    assert.deepEqual((await room.view()).cups, cups);
    const row = (await room.csv()).find(({ Name }) => Name === "B2");
    assert.deepEqual([row["Cup 1: team"], row["Cup 1: team points"]], ["Blue", "166.7"]);
  },
);

roomTest(
  "a team that is named again keeps its points, and no deal takes one who is away",
  3,
  async (room) => {
    const [ada, bo, away] = room.members;
    await room.change({ teams: ["Red", "Blue"] });
    await room.changeSeat(ada, { team: "Red" });
    await room.changeSeat(bo, { team: "Blue" });
    await room.changeSeat(away, { team: null });
    await room.tie(await room.addHeat(FIRE), [ada, bo]);
    await room.change({ teams: ["Red"] });
    await room.change({ teams: ["Red", "Blue"], dealTeams: true });
    await room.tie(await room.addHeat(FIRE), [ada, bo]);
    const { teams } = await room.view();
    assert.deepEqual(teams.map(({ name, points, members }) => [name, points, members]), [[
      "Red",
      200,
      1,
    ], ["Blue", 200, 1]]);
  },
);

roomTest(
  "a lost Friday comes back as its own cup, after the room has gone on without it",
  2,
  async (room) => {
    const { store } = room.server.site.arcade;
    const friday = async (on, title, player) => {
      const [host, member] = [room.host, player].map(({ cookie }) =>
        Object.assign(new Visitor(on), { cookie })
      );
      const [heat] =
        (await host.send(`${room.path}/cup`, { title, heats: [FIRE, FIRE] })).json.heats;
      const { ticket } = (await room.ticket(member, heat)).json;
      on.pass(30_000);
      assert.equal((await member.send("/api/scores", { ticket, inputs: ONE_STEP })).status, 201);
      on.pass(200_000);
    };
    await using lost = await start();
    await restoreText(lost.site.arcade.store, await exportText(store));
    await friday(lost, "Lost", room.members[0]);
    await friday(room.server, "Kept", room.members[1]);

    const backup = await exportText(lost.site.arcade.store);
    for (const added of [1, 0]) {
      const { added: counts, present, refused } = await restoreText(store, backup);
      assert.deepEqual([counts, present, refused], [
        added ? { heat: 2, run: 1 } : {},
        1 - added,
        [],
      ]);
      const { cups, heats } = await room.view();
      assert.deepEqual(heats.map(({ cup }) => cup), [1, 1, 3, 3]);
      assert.deepEqual(cups.map(({ title, standings }) => [title, pointsOf(standings)]), [
        ["Kept", { "Auk bot 1": 0, "Crane bot 1": 100 }],
        ["Lost", { "Auk bot 1": 100, "Crane bot 1": 0 }],
      ]);
    }
  },
);

roomTest("members are dealt evenly, also when a class joins at once", 5, async (room) => {
  const sizes = async () => (await room.view()).teams.map(({ members }) => members).sort();
  await room.change({ teams: ["A", "B", "C"] });
  assert.deepEqual(await sizes(), [1, 2, 2]);
  await Promise.all(Array.from({ length: 40 }, (_, i) => room.admit(`Pupil ${i}`)));
  assert.deepEqual(await sizes(), [15, 15, 15]);
  await room.change({ teams: ["A", "Bee"] });
  assert.deepEqual(await sizes(), [22, 23]);
  assert.equal(codeOf(await room.change({ teams: ["A", "a"] })), "409 name-taken");
  const wrong = await new Visitor(room.server).send(`${room.path}/members`, {
    name: "X",
    team: "C",
  });
  assert.equal(wrong.json.detail, 'Fix "team": expected one of A, Bee.');
});

roomTest(
  "a seat goes to a new device when the host says so, and brings nothing else",
  0,
  async (room) => {
    const { host, path, server } = room;
    await room.change({ locked: true });
    assert.equal((await host.send(`${path}/members`, { name: "Ada" })).status, 201);
    await host.score("lander", "level-1");
    await room.tie(await room.addHeat(FIRE), [host]);
    const [seat, impostor, phone] = [
      await room.seatPath(host),
      new Visitor(server),
      new Visitor(server),
    ];
    const ask = async (who) => (await who.send(`${path}/claim`, { name: "ADA " })).json.pin;
    await ask(impostor);
    await host.request(`${seat}/claim`, { method: "DELETE" });
    assert.equal((await impostor.request(`${path}/claim`)).status, 404);
    const pin = await ask(phone);
    assert.equal(await ask(phone), pin);
    assert.equal((await phone.request(path)).status, 403);
    assert.equal((await phone.send(`${seat}/claim`, { pin })).status, 403);
    assert.equal(codeOf(await host.send(`${seat}/claim`, { pin: "0" })), "409 wrong-stage");

    assert.equal((await host.send(`${seat}/claim`, { pin })).status, 204);
    const view = await room.view(phone);
    assert.deepEqual([view.isHost, pointsOf(view.standings)], [false, { Ada: 100 }]);
    assert.deepEqual((await phone.request("/api/me")).json.runs.map(({ room }) => room), [
      room.code,
    ]);
    assert.equal((await room.view()).me, undefined);
    await ask(impostor);
  },
);

roomTest(
  "two seats become one, with the older name, the newer device and the runs of both",
  1,
  async (room) => {
    const [old] = room.members;
    await room.change({ teams: ["Red", "Blue"] });
    await room.tie(await room.addHeat(FIRE), [old]);
    const phone = await room.admit("Auk again");
    await room.changeSeat(phone, { registerId: "17" });
    await room.tie(await room.addHeat(FIRE), [phone]);
    const { me: member } = await room.view(phone);
    assert.equal(
      (await room.host.send(`${await room.seatPath(old)}/join`, { member })).status,
      204,
    );
    assert.deepEqual(pointsOf((await room.view(phone)).standings), { [old.name]: 200 });
    assert.equal((await room.view()).roster[0].registerId, "17");
    assert.equal((await old.request(room.path)).status, 403);
  },
);

roomTest(
  "a request for a seat follows its player through a merge, and goes with their erasure",
  1,
  async (room) => {
    const [asker, heir] = [new Visitor(room.server, "Asker"), new Visitor(room.server, "Heir")];
    for (const each of [asker, heir]) await each.score("lander", "level-1");
    const { json: claim } = await asker.send(`${room.path}/claim`, { name: room.members[0].name });
    const { code } = (await heir.send("/api/me/link", {})).json;
    await asker.send("/api/me/devices", { code, merge: true });
    assert.deepEqual((await heir.request(`${room.path}/claim`)).json, claim);
    await heir.request("/api/me", { method: "DELETE" });
    assert.equal((await room.view()).roster[0].claim, undefined);
    assert.doesNotMatch(await exportText(room.server.site.arcade.store), /claim/);
  },
);

roomTest(
  "a register id is for the host, the CSV and its member's own download, and a replaced name stays gone",
  0,
  async (room) => {
    const member = await room.admit("Maximiliana Featherstonehaugh Jr");
    assert.equal(
      codeOf(await new Visitor(room.server).send(`${room.path}/members`, { name: "M".repeat(33) })),
      "422 bad-name",
    );
    await room.changeSeat(member, { registerId: "=S-0042", name: "Max" });
    const { resultsUrl } = (await room.change({ shareResults: true })).json;
    assert.equal((await room.csv())[0].Id, "'=S-0042");
    for (
      const [who, path] of [
        [member, room.path],
        [member, `${room.path}/events?for=desk&once`],
        [member, `/r/${room.code}`],
        [room.host, `/r/${room.code}/screen`],
        [room.host, new URL(resultsUrl).pathname],
      ]
    ) {
      const { status, text } = await who.request(path);
      assert.deepEqual([status, text.includes("S-0042")], [200, false], path);
    }
    assert.match((await member.request("/api/me")).text, /S-0042/);
    assert.equal((await room.changeSeat(member, { registerId: "1" }, member)).status, 403);
    await member.request(await room.seatPath(member), { method: "DELETE" });
    assert.equal(
      codeOf(await member.send(`${room.path}/members`, { name: member.name })),
      "422 bad-name",
    );
  },
);

roomTest(
  "results can be read by a link only while the host allows it, and it lets nobody in",
  1,
  async (room) => {
    const [member] = room.members;
    await room.tie(await room.addHeat(FIRE), [member]);
    assert.equal((await room.view(member)).resultsUrl, undefined);
    const share = async (shareResults) => (await room.change({ shareResults })).json.resultsUrl;
    const read = (url) => new Visitor(room.server).request(new URL(url).pathname);
    const url = await share(true);
    assert.deepEqual([
      await share(true),
      await share(undefined),
      (await room.view(member)).resultsUrl,
    ], [url, url, url]);
    const { text } = await read(url);
    assert.match(text, /og:description" content="1st Auk bot 1, 100 points/);
    assert.ok(!text.includes(room.code));
    assert.match((await member.request(`/r/${room.code}`)).text, /anyone can read/);
    assert.match(
      (await new Visitor(room.server).request(`/r/${room.code}`)).text,
      /og:title" content="Friday cup/,
    );
    assert.equal(await share(false), undefined);
    assert.notEqual(await share(true), url);
    assert.equal((await read(url)).status, 404);
  },
);

roomTest(
  "a short heat comes with a warning, and an idle round in a forest is no finish",
  1,
  async (room) => {
    assert.match((await room.addHeat({ game: "firebreak", seconds: 50 })).warning, /too short/);
    for (const game of ["fire", "firebreak"]) {
      const { ticket } = (await room.ticket(room.members[0], await room.addHeat({ game }))).json;
      room.server.pass(45_000);
      assert.equal(
        codeOf(await room.members[0].send("/api/scores", { ticket, inputs: [[3, 0]] })),
        "422 no-score",
      );
    }
    assert.equal((await room.addHeat({ game: "firebreak", seconds: 60 })).warning, undefined);
  },
);

roomTest("the home page and the list lead with a room that has a heat open", 1, async (room) => {
  const leads = async (path) =>
    /A heat is open.*Friday cup.*Join a room/.test((await room.members[0].request(path)).text);
  assert.deepEqual([await leads("/"), await leads("/rooms")], [false, false]);
  await room.addHeat();
  assert.deepEqual([await leads("/"), await leads("/rooms")], [true, true]);
});

roomTest(
  "a room takes 200 cups of custom heats, its saved cups and a host, and the sweep takes its news",
  0,
  async (room) => {
    const settings = initialSettings(findGame("firebreak").dials);
    const heat = {
      game: "firebreak",
      mode: "custom",
      seconds: 60,
      settings,
      seed: 7,
      practice: true,
    };
    const titleOf = (number) =>
      Array.from(
        { length: 60 },
        (_, i) => String.fromCodePoint(0x4e00 + (60 * number + i) * 7919 % 20_000),
      ).join("");
    for (let i = 0; i < 6; i++) {
      const cup = { title: titleOf(i), heats: Array(12).fill(heat) };
      assert.equal((await room.host.send(`${room.path}/saved-cups`, cup)).status, 201);
    }
    for (let i = 0; i < 200; i++) {
      assert.equal((await room.cup({ title: titleOf(i), heats: [heat] })).status, 201);
      room.server.pass(100_000);
    }
    assert.match((await room.cup({ heats: [heat] })).json.detail, /200 heats/);
    assert.equal((await new Visitor(room.server).enter(room.hostUrl)).status, 303);
    const { store } = room.server.site.arcade;
    for (const _ of ["the news of its heats", "the news of their results"]) {
      room.server.pass(3_600_001);
      await sweep(store, assert.fail);
    }
    assert.deepEqual(await store.values(["room-news"]), []);
  },
);

Deno.test("a run reads as much in a long season as in a first heat, also on another instance", async () => {
  const unitsIn = async (members, heats) => {
    const { kv, meter } = await meteredKv();
    await using first = await start({ kv });
    await using second = await start({ kv: { ...kv, close() {} } });
    const backup = new BackupBuilder(NOON).room(codeNumbered(0), [1], heats + 1);
    for (let i = 1; i <= members; i++) backup.member(i, { heats });
    await restoreText(first.site.arcade.store, backup.text);
    const member = Object.assign(new Visitor(first), { cookie: cookieNumbered(1) });
    const asked = { game: "fire", mode: "level-1", room: codeNumbered(0), heat: heats + 1 };
    const { ticket } = (await member.send("/api/tickets", asked)).json;
    await second.site.rooms.read(asked.room);
    first.pass(30_000);
    meter.readUnits = 0;
    assert.equal((await member.send("/api/scores", { ticket, inputs: ONE_STEP })).status, 201);
    const { seats } = await second.site.rooms.read(asked.room);
    assert.equal(seats.filter(({ value }) => value.results[asked.heat].tries === 2).length, 1);
    return meter.readUnits;
  };
  assertAtMost(await unitsIn(60, 40), await unitsIn(2, 1), "the read units");
});

roomTest(
  "a cup keeps its own times when its first heats go, and runs again whole",
  0,
  async (room) => {
    await room.addHeat({ seconds: 7 * 86_400 });
    const { heats } = (await room.cup({})).json;
    await room.endHeat(heats[0]);
    room.server.pass(11_000);
    const { opensAt } = (await room.view()).heats[2];
    for (const { heat } of heats.slice(0, 2)) {
      const { status } = await room.host.request(`${room.path}/heats/${heat}`, {
        method: "DELETE",
      });
      assert.equal(status, 204);
    }
    const { heats: [, third, fourth], cups: [{ again }] } = await room.view();
    assert.equal(third.opensAt, opensAt);
    assert.equal(Date.parse(fourth.opensAt), Date.parse(third.closesAt) + 50_000);
    assert.deepEqual(
      again.heats,
      heats.map(({ game, mode, seconds }) => ({ game, mode, seconds })),
    );
  },
);

roomTest("a saved cup is not replaced by a request that says not to", 0, async (room) => {
  const save = (title, heats) =>
    room.host.send(`${room.path}/saved-cups`, { title, heats, replace: false });
  for (const _ of ["once", "again"]) assert.equal((await save("Ours", [FIRE])).status, 201);
  assert.equal(codeOf(await save("OURS", [FIRE, FIRE])), "409 name-taken");
  assert.equal((await room.view()).savedCups[0].heats.length, 1);
});
