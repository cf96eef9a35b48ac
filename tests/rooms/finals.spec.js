// A finished result is final: what may and may not change it.

import assert from "node:assert/strict";
import { resultText } from "../../components/rooms/results/result-text.ts";
import { DAY_MS } from "../../protocol/calendar.ts";
import { adminPages, roomPages } from "../../protocol/paths.ts";
import { newLink } from "../../server/admin/access.ts";
import { LISTINGS } from "../../server/admin/listings.ts";
import { settle } from "../../server/rooms/results/finals.ts";
import { sweep } from "../../server/upkeep/sweep.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { lessonSolution, ONE_STEP } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { faultsIn, moderate } from "../support/arcade.js";
import { codeOf, FIRE, pointsOf, roomTest, start } from "../support/room-test.js";

const DELETE = { method: "DELETE" };
const storeOf = (room) => room.server.site.arcade.store;
const idOf = async (visitor) => (await visitor.request("/api/me")).json.playerId;
const rowsOf = (rows) => rows.map(({ member, rank, points }) => ({ member, rank, points }));
const byMember = (rows) =>
  Object.fromEntries(rowsOf(rows).map(({ member, ...row }) => [member, row]));

/** Every place in the room, whether or not its member is still there. */
async function placesIn(room) {
  const view = await room.view();
  const tally = ({ standings, former = [] }) =>
    byMember([...standings, ...former].filter(({ points }) => points > 0));
  return {
    heats: view.heats.map(({ entries, former = [] }) => byMember([...entries, ...former])),
    cups: view.cups.map((cup) => [tally(cup), cup.teams]),
    season: [tally(view), view.teams.map(({ points }) => points)],
  };
}

/** Returns the members, the winner first. */
async function finishedCup(room) {
  await room.change({ teams: ["Red", "Blue"] });
  room.server.pass(1);
  const [heat] =
    (await room.cup({ heats: [{ game: "lander", mode: "level-1", seconds: 200 }] })).json.heats;
  await room.playAll(heat);
  room.server.pass(220_000);
  return (await room.view()).heats[0].entries.map(({ name }) =>
    room.members.find((each) => each.name === name)
  );
}

const GOINGS = {
  "leaves": async (room, member) => member.request(await room.seatPath(member), DELETE),
  "is removed": async (room, member) => room.host.request(await room.seatPath(member), DELETE),
  "erases their data": (_, member) => member.request("/api/me", DELETE),
};

for (const [how, go] of Object.entries(GOINGS)) {
  roomTest(`a winner who ${how} loses their name and runs, and nobody moves`, 4, async (room) => {
    const [winner] = await finishedCup(room);
    const [before, backup] = [await placesIn(room), await exportText(storeOf(room))];
    const { runId } = (await room.view()).heats[0].entries[0];
    assert.equal((await go(room, winner)).status, 204);
    assert.deepEqual(await placesIn(room), before);
    assert.doesNotMatch(await exportText(storeOf(room)), new RegExp(`${winner.name}|${runId}`));
    for (const query of [{ heat: 1 }, { cup: 1 }]) {
      assert.match(
        (await room.host.request(roomPages.results(room.code, query))).text,
        /A former member/,
      );
    }

    await restoreText(storeOf(room), backup);
    assert.deepEqual(await placesIn(room), before);
    const isBack = (await room.view()).standings.some(({ name }) => name === winner.name);
    assert.equal(isBack, how === "is removed", "Only a host's mistake is undone by a restore.");
  });
}

roomTest(
  "only a host can strike someone out, also one who has gone, and that lasts",
  4,
  async (room) => {
    const [first, second, third] = await finishedCup(room);
    const seats = [await room.seatPath(first), await room.seatPath(second)];
    await first.request(seats[0], DELETE);
    const backup = await exportText(storeOf(room));
    assert.equal(codeOf(await second.request(`${seats[1]}?strike=true`, DELETE)), "403 not-host");
    for (const seat of seats) {
      assert.equal(
        (await room.host.request(`${seat}?strike=true`, DELETE)).status,
        204,
      );
    }
    for (const _ of ["struck out", "restored"]) {
      const { heats: [{ entries: [winner], former }] } = await room.view();
      assert.deepEqual([winner.name, winner.rank, winner.points, former], [
        third.name,
        1,
        100,
        undefined,
      ]);
      await restoreText(storeOf(room), backup);
    }
  },
);

roomTest(
  "new team names leave a finished cup as it was, and the season carries on",
  4,
  async (room) => {
    await finishedCup(room);
    const { cups, teams } = await room.view();
    await room.change({ teams: ["Lions", "Tigers"] });
    const after = await room.view();
    assert.deepEqual(after.cups, cups);
    assert.deepEqual(pointsOf(after.teams), {
      Lions: pointsOf(teams).Red,
      Tigers: pointsOf(teams).Blue,
    });
  },
);

roomTest(
  "a ban leaves a finished heat alone, and takes a member out of an open one",
  2,
  async (room) => {
    const [banned, other] = room.members;
    await room.tie(await room.addHeat(FIRE), room.members);
    await room.tie(await room.addHeat({ ...FIRE, seconds: 3600 }), room.members);
    const id = await idOf(banned);
    await banned.send("/api/me", { name: "Auk" }, {}, "PATCH");
    for (const [action, points] of [["ban --keep-runs", 100], ["unban", 200]]) {
      await moderate(storeOf(room), action, id);
      assert.deepEqual(pointsOf((await room.view()).standings), {
        [banned.name]: points,
        [other.name]: 200,
      });
    }
  },
);

async function handedIn(room, asked = {}) {
  const heat = await room.addHeat({ bots: true, rounds: 2, ...asked });
  for (const member of room.members) {
    room.server.pass(1000);
    await room.handIn(member, heat, lessonSolution("lander", 6));
  }
  await room.endHeat(heat);
  return heat;
}

roomTest("a pilot that was handed in before a ban is not run after it", 2, async (room) => {
  const [banned, other] = room.members;
  await banned.send("/api/me", { name: "Auk" }, {}, "PATCH");
  const heat = await handedIn(room);
  await moderate(storeOf(room), "ban --keep-runs", await idOf(banned));
  await room.runTournament(heat);
  await moderate(storeOf(room), "unban", await idOf(banned));
  assert.deepEqual(pointsOf((await room.view()).standings), {
    [other.name]: 100,
    [banned.name]: 0,
  });
});

roomTest("a hidden level is not played in a bot heat", 1, async (room) => {
  const { id, mode } = await room.host.share("lander");
  const heat = await handedIn(room, { mode });
  const { handedInAt, member } = (await room.members[0].request(`${room.path}/heats/1/bot`)).json;
  await moderate(storeOf(room), "hide-level", id);
  assert.equal(codeOf(await room.host.request(`${room.path}/heats/1/bots`)), "410 removed");
  const rounds = [{ round: 1, inputs: [] }];
  assert.equal(
    codeOf(await room.host.send(`${room.path}/heats/1/bots/${member}`, { handedInAt, rounds })),
    "410 removed",
  );
  await moderate(storeOf(room), "unhide-level", id);
  await room.runTournament(heat);
});

for (const change of ["removed", "joined to a later seat", "joined to an earlier seat"]) {
  roomTest(
    `a backup from before a seat was ${change} leaves a tournament's points`,
    3,
    async (room) => {
      const heat = await handedIn(room);
      const backup = await exportText(storeOf(room));
      const seats = (await room.view()).roster.map(({ member }) => member);
      const [kept, member] = change.includes("later") ? [seats[1], seats[0]] : seats;
      if (change === "removed") await room.host.request(`${room.path}/members/${member}`, DELETE);
      else await room.host.send(`${room.path}/members/${kept}/join`, { member });
      await room.runTournament(heat);
      const [before, { heats: [{ entries }] }] = [await placesIn(room), await room.view()];
      assert.equal(entries.length, 2);

      await restoreText(storeOf(room), backup);
      assert.equal((await room.view()).members, change === "removed" ? 3 : 2);
      await room.runTournament(heat);
      assert.deepEqual(await placesIn(room), before);
      await room.host.request(`${room.path}/members/${member}`, DELETE);
      for (const { runId } of entries) {
        assert.equal((await room.host.request(`/api/runs/${runId}`)).status, 200);
      }
    },
  );
}

roomTest(
  "a member who was removed and has joined anew gets their old places back",
  2,
  async (room) => {
    const [member] = room.members;
    await room.tie(await room.addHeat(FIRE), [member]);
    const backup = await exportText(storeOf(room));
    await GOINGS["is removed"](room, member);
    await member.send(`${room.path}/members`, { name: member.name });
    await restoreText(storeOf(room), backup);
    const { standings, former } = await room.view();
    assert.deepEqual([standings[0].name, standings[0].points, former], [
      member.name,
      100,
      undefined,
    ]);
  },
);

roomTest("two backups give the whole result in either order", 3, async (room) => {
  const heat = await room.addHeat({ ...FIRE, seconds: 300 });
  await room.tie(heat, [room.members[0]]);
  const older = await exportText(storeOf(room));
  await room.tie(heat, room.members.slice(1));
  room.server.pass(300_000);
  const newer = await exportText(storeOf(room));
  for (const backups of [[older, newer], [newer, older]]) {
    await using copy = await start({ frozenAt: storeOf(room).now() });
    for (const text of backups) await restoreText(copy.site.arcade.store, text);
    const host = Object.assign(new Visitor(copy), { cookie: room.host.cookie });
    assert.deepEqual((await room.view(host)).heats, (await room.view()).heats);
    assert.deepEqual(await faultsIn(copy.site.arcade.store), []);
  }
});

roomTest(
  "a run that came in time counts, even if the result is stored before it is",
  2,
  async (room) => {
    const { server, members: [member] } = room;
    const { ticket } = (await room.ticket(member, await room.addHeat(FIRE))).json;
    server.pass(69_000);
    const { keyring } = server.site.arcade;
    keyring.current = async () => {
      delete keyring.current;
      server.pass(2000);
      await settle(storeOf(room), room.code);
      return await keyring.current();
    };
    assert.equal((await member.send("/api/scores", { ticket, inputs: ONE_STEP })).status, 201);
    assert.equal((await storeOf(room).values(["room-final"])).length, 1);
    assert.equal((await room.view()).standings[0].points, 100);
  },
);

roomTest("a result that is taken midway says so", 1, async (room) => {
  const { heats } = (await room.cup({ heats: [FIRE, FIRE] })).json;
  const taken = async () => {
    const { headers } = await room.host.request(`${room.path}/results.csv`);
    return [
      (await room.csv())[0].Status,
      headers.get("content-disposition").includes("so-far"),
      resultText("Cup", (await room.view()).cups[0]).split("\n")[1],
    ];
  };
  await room.tie(heats[0], room.members);
  const status = "Not final: heat 2 has not finished";
  assert.deepEqual(await taken(), [status, true, status]);
  room.server.pass(71_000);
  assert.deepEqual(await taken(), [undefined, false, "1st Auk bot 1, 100 points"]);
});

roomTest(
  "an idle room stays, with its result stored, and the admin is shown it",
  1,
  async (room) => {
    await room.tie(await room.addHeat(FIRE), room.members);
    const store = storeOf(room);
    assert.doesNotMatch((await LISTINGS.rooms(store))[0], /idle/);
    room.server.pass(365 * DAY_MS);
    await sweep(store, assert.fail);
    assert.equal((await store.values(["room-final"])).length, 1);
    assert.equal((await room.view()).standings[0].points, 100);
    assert.match((await LISTINGS.rooms(store))[0], /Friday cup.*, idle$/);
    const admin = new Visitor(room.server);
    await admin.enter(adminPages.entry(await newLink(store)));
    assert.match((await admin.request("/admin")).text, /1 idle room.*Friday cup/);
  },
);
