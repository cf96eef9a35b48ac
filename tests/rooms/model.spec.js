// Two instances on one database, held to a plain model under random joins, runs, removals, closings,
// cups, bot heats, bans, hidden levels, restores, moves between teams, work on a set task, comments,
// and seats that change hands.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ClassWatch } from "../../client/rooms/class/class-watch.ts";
import { exportLines } from "../../server/backup/export.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { checkPasses, fetchAs, PupilsLab, setTask } from "../../tools/rig/class.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { scratchFolder } from "../../tools/rig/process.ts";
import { ONE_STEP, TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { faultsIn, moderate, NOON } from "../support/arcade.js";
import { forAll } from "../support/property.js";

const POINTS = [100, 90, 85, 80, 79, 78];
const TEAMS = ["Red", "Blue"];
const HEATS = 4;
const ACTS = ("join join join join run run run run run run run run run run run " +
  "remove strike erase open cup close wait move claim link link link unite ban ban hide backup restore")
  .split(" ");
const step = fc.record({
  act: fc.constantFrom(...ACTS),
  who: fc.nat(5),
  other: fc.nat(5),
  back: fc.nat(1),
  at: fc.nat(1),
  also: fc.constantFrom("work", "work", "check", "comment", ...Array(6).fill("nothing")),
});

const compare = (a, b) => b.noFireSeconds - a.noFireSeconds || b.burntCount - a.burntCount;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** A heat's rows as things stand. A member has `scores` by heat, and `teams` at each heat's close. */
function rowsOf(members, heats, heat) {
  return members.filter(({ isBanned }) => !isBanned).map((member) => ({
    member,
    best: isDecided(members, heats, heat) ? member.scores[heat].toSorted(compare)[0] : undefined,
    team: heats[heat].isOver ? member.teams[heat] : member.team,
  }));
}

/** A bot heat has places only once every pilot has been run. A member has `pilots` by heat. */
function isDecided(members, heats, heat) {
  const entered = members.filter(({ isBanned, pilots }) => !isBanned && pilots[heat]);
  return !heats[heat].bots ||
    (entered.length > 0 && entered.every(({ scores }) => scores[heat].length > 0));
}

/** A heat that is final has the `rows` that it had then. */
function expected(members, heats) {
  const tables = heats.map(({ practice, rows }, heat) => {
    rows ??= rowsOf(members, heats, heat);
    return rows.map((row) => {
      const rank = row.best &&
        1 + rows.filter(({ best }) => best && compare(best, row.best) < 0).length;
      return { ...row, rank, points: practice || !rank ? 0 : POINTS[rank - 1] };
    });
  });
  const ranked = (rows) =>
    rows.map((row) => ({
      ...row,
      rank: 1 + rows.filter(({ points }) => points > row.points).length,
    }));
  const tally = (counted) => {
    const rows = counted.flatMap((heat) => tables[heat]).filter(({ isSpare }) => !isSpare);
    const everyone = [...new Set([...members, ...rows.map(({ member }) => member)])];
    const totals = everyone.map((member) => (
      {
        member,
        name: member.name,
        points: sum(rows.filter((row) => row.member === member).map(({ points }) => points)),
      }
    ));
    return {
      standings: ranked(totals).filter(({ member }) => members.includes(member)),
      teams: ranked(TEAMS.map((name) => {
        const points = sum(counted.map((heat) => {
          const own = tables[heat].filter(({ team }) => team === name);
          return sum(own.map(({ points }) => points)) / (own.length || 1);
        }));
        return { name, points: Math.round(points * 10) / 10 };
      })),
    };
  };
  const entriesOf = (rows, heat) =>
    rows.filter(({ member, best, isSpare }) => best && !isSpare && members.includes(member))
      .map((row) => ({
        ...row,
        name: row.member.name,
        score: row.best,
        tries: row.member.scores[heat].length,
      }));
  const numbers = [...heats.keys()];
  const cups = numbers.filter((heat) => heats[heat].cup).map((heat) => tally([heat]));
  return shown({
    heats: tables.map((rows, i) => ({ entries: entriesOf(rows, i) })),
    cups,
    ...tally(numbers),
  });
}

function shown({ heats, cups, standings, teams }) {
  const lines = (rows) =>
    rows.map(({ rank, name, points, score, tries }) =>
      [rank, name, points, score?.noFireSeconds, tries].join(" ")
    ).sort();
  return {
    tables: heats.map(({ entries }) => lines(entries)),
    cups: cups.map((
      cup,
    ) => [lines(cup.standings.filter(({ points }) => points > 0)), lines(cup.teams)]),
    season: [lines(standings), lines(teams)],
  };
}

Deno.test("places and points are what a plain model makes them, on either instance", async () => {
  await using folder = await scratchFolder();
  const start = async (path = folder.path("db"), frozenAt = NOON) =>
    startLocal({ kv: await Deno.openKv(path), frozenAt, env: { RATE_LIMIT: "off" } });
  await using first = await start();
  await using second = await start();
  const servers = [first, second];
  const { store, now } = first.site.arcade;
  const met = new Set();
  const rooms = [];

  await forAll([fc.array(step, { minLength: 70, maxLength: 90 })], 26, async (steps) => {
    const room = await TestRoom.open(first);
    await room.change({ teams: TEAMS });
    const task = await setTask(room);
    const watch = new ClassWatch(
      { fetch: (path) => fetchAs(room.host, path), frameNow: now },
      room.code,
    );
    const newcomer = (i) => new Visitor(first, `Bot ${i}`);
    const people = POINTS.map((_, i) => newcomer(i));
    const [members, heats] = [new Map(), []];
    const level = await room.host.share("fire", { name: `Level ${rooms.length}` });
    let [isHidden, backup] = [false, undefined];
    const pass = (ms) => {
      for (const server of servers) server.pass(ms);
      for (const [i, heat] of heats.entries()) {
        const sinceMs = now() - Date.parse(heat.closesAt);
        if (!heat.isOver && sinceMs >= 0) {
          heat.isOver = true;
          for (const member of members.values()) member.teams[i] = member.team;
        }
        const isFinal = heat.bots ? isDecided([...members.values()], heats, i) : sinceMs > 10_000;
        if (isFinal) heat.rows ??= rowsOf([...members.values()], heats, i);
      }
    };
    for (const { act, also, who, other, back, at } of steps) {
      const person = people[who];
      person.server = room.host.server = servers[at];
      const heat = Math.max(heats.length - 1 - back, 0);
      const [plan, member, second] = [heats[heat], members.get(who), members.get(other)];
      const seat = `${room.path}/members/${member?.id}`;
      const mode = back && !isHidden ? level.mode : "level-2";
      const asked = { game: "fire", mode, seconds: 200, practice: other === 0 };
      const isTakenDown = isHidden && plan?.mode === level.mode;
      // What a banned player is refused, and which of two pilots counts, have tests of their own.
      const isPlain = !member?.isBanned && !person.isBanned;
      const canUnite = member && second && member !== second && isPlain && !second.isBanned &&
        !member.pilots.some((at, i) => at && second.pilots[i]);
      if (also === "work" && member) {
        await (await PupilsLab.open(person, now)).run(room, task, { passes: back, hints: other });
        const { work } = member;
        Object.assign(work, {
          tries: work.tries + 1,
          hints: other || work.hints,
          passed: work.passed || !!back,
        });
      } else if (also === "check") {
        await checkPasses(room);
        for (const { work } of members.values()) work.isChecked = work.passed;
      } else if (also === "comment" && member) {
        member.work.comments = [`Comment ${now()}`];
        await room.host.send(
          `${seat}/tasks/${task.task}`,
          { comment: member.work.comments[0] },
          {},
          "PATCH",
        );
      }
      if (act === "join" && isPlain) {
        const team = TEAMS[back];
        const { status, json } = await person.send(`${room.path}/members`, {
          name: person.name,
          team,
        });
        assert.equal(status, member ? 200 : 201);
        const scores = Array.from({ length: HEATS }, () => []);
        if (!member) {
          members.set(who, {
            id: json.member,
            name: person.name,
            scores,
            team,
            teams: [],
            pilots: [],
            // Work is the player's, and outlasts a seat. What the host said of it does not.
            work: {
              tries: 0,
              hints: 0,
              passed: false,
              ...person.work,
              isChecked: false,
              comments: [],
            },
            since: now(),
          });
        }
      } else if (act === "remove" && members.delete(who)) {
        await room.host.request(seat, { method: "DELETE" });
        backup = undefined;
      } else if (act === "strike" && members.delete(who)) {
        await room.host.request(`${seat}?strike=true`, { method: "DELETE" });
        backup = undefined;
        for (const heat of heats) heat.rows &&= heat.rows.filter((row) => row.member !== member);
      } else if (act === "erase" && members.delete(who)) {
        await person.request("/api/me", { method: "DELETE" });
        people[who] = newcomer(who);
      } else if (act === "move" && member) {
        member.team = TEAMS[back];
        await room.host.send(seat, { team: member.team }, {}, "PATCH");
      } else if (act === "ban" && member) {
        await person.send("/api/me", { name: person.name }, {}, "PATCH");
        person.isBanned = member.isBanned = !member.isBanned;
        await moderate(
          store,
          member.isBanned ? "ban" : "unban",
          (await person.request("/api/me")).json.playerId,
        );
        if (member.scores.flat().length > 0) met.add("ban");
      } else if (act === "hide") {
        isHidden = !isHidden;
        await moderate(store, isHidden ? "hide-level" : "unhide-level", level.id);
      } else if (act === "backup" || (act === "restore" && !backup)) {
        backup = (await Array.fromAsync(exportLines(store, { room: room.code }))).join("");
      } else if (act === "restore") {
        // An older backup brings back only what a host has removed, so here it must change nothing.
        assert.deepEqual((await restoreText(servers[at].site.arcade.store, backup)).refused, []);
        met.add("restore");
      } else if (act === "claim" && member) {
        member.isBanned = false;
        people[who] = newcomer(who);
        const { pin } = (await people[who].send(`${room.path}/claim`, { name: member.name })).json;
        assert.equal((await room.host.send(`${seat}/claim`, { pin })).status, 204);
      } else if (["unite", "link"].includes(act) && canUnite) {
        if (act === "unite") {
          await room.host.send(`${seat}/join`, { member: second.id });
          if (second.since > member.since) {
            people[who] = Object.assign(people[other], { name: member.name });
          }
        } else {
          const { code } = (await person.send("/api/me/link", {})).json;
          await people[other].send("/api/me/devices", { code, merge: true });
        }
        for (const [i, scores] of second.scores.entries()) member.scores[i].push(...scores);
        for (const [i, at] of second.pilots.entries()) member.pilots[i] ??= at;
        for (const [i, team] of second.teams.entries()) member.teams[i] ??= team;
        for (const { rows = [] } of heats) {
          const own = rows.filter((row) => [member, second].includes(row.member));
          const [best] = own.filter(({ best }) => best).sort((a, b) => compare(a.best, b.best));
          for (const row of own) Object.assign(row, { member, isSpare: row !== best });
        }
        const [a, b] = [member.work, second.work];
        if (a.tries && b.tries) met.add("work joined");
        member.work = {
          tries: Math.max(a.tries, b.tries),
          hints: Math.max(a.hints, b.hints),
          passed: a.passed || b.passed,
          isChecked: a.isChecked || b.isChecked,
          comments: [...a.comments, ...b.comments],
        };
        members.delete(other);
        people[other] = newcomer(other);
        met.add(act);
      } else if (act === "cup" && heats.length < HEATS) {
        const { status, json } = await room.host.send(`${room.path}/cup`, { heats: [asked] });
        assert.equal(status, heats.some(({ cup, isOver }) => cup && !isOver) ? 409 : 201);
        heats.push(...json.heats ?? []);
      } else if ((act === "open" || heats.length === 0) && heats.length < HEATS) {
        heats.push(await room.addHeat(who < 2 ? { ...asked, bots: true, rounds: 1 } : asked));
      } else if (act === "close" && plan) {
        await room.endHeat(plan);
        plan.closesAt = new Date(Math.min(Date.parse(plan.closesAt), now())).toISOString();
      } else if (act === "wait") {
        pass(30_000);
      } else if (act === "run" && plan?.bots && member && isPlain && !plan.isOver) {
        const { status, json } = await room.handIn(person, plan, `export default () => ${other};`);
        assert.equal(status === 410, isTakenDown);
        if (!isTakenDown) member.pilots[heat] = json.handedInAt;
        pass(40_000);
      } else if (act === "run" && plan?.bots && plan.isOver) {
        for (
          const { id, pilots, scores, isBanned } of members.values().filter(({ pilots, scores }) =>
            pilots[heat] && !scores[heat][0]
          ).take(1 + back)
        ) {
          const path = `${room.path}/heats/${plan.heat}/bots/${id}`;
          const { status } = await room.host.send(path, {
            handedInAt: pilots[heat],
            rounds: [{ round: 1, inputs: [[0, 1 << other % 4]] }],
          });
          assert.equal(status, isTakenDown ? 410 : isBanned ? 409 : 204);
          if (status === 204) {
            scores[heat].push((await room.host.request(path)).json.rounds[0].score);
          }
        }
      } else if (act === "run" && plan && !plan.bots) {
        const closesAt = Date.parse(plan.closesAt);
        const ticket = await room.ticket(person, plan);
        assert.equal(
          ticket.status,
          !member ? 403 : now() >= closesAt ? 409 : isTakenDown ? 410 : 201,
        );
        if (ticket.status === 410) met.add("hidden");
        if (ticket.status !== 201) continue;
        // Those who stand still tie.
        const run = who > 3 ? await room.play(person, plan) : { ...ticket.json, inputs: ONE_STEP };
        pass(30_000 + 15_000 * at);
        person.server = servers[1 - at];
        const { status, json } = await person.send("/api/scores", run);
        assert.equal(status, member.isBanned ? 403 : now() > closesAt + 10_000 ? 410 : 201);
        met.add(status);
        if (status === 201) member.scores[heat].push(json.score);
      }
      if (["remove", "strike"].includes(act) && member) person.work = member.work;
      pass(1);
      room.host.server = servers[1 - at];
      const view = await room.view();
      assert.deepEqual(shown(view), expected([...members.values()], heats));
      if (view.heats.some(({ entries: [a, b] }) => b && a.rank === b.rank)) met.add("tie");
      if (view.heats.some(({ bots, entries }) => bots && entries.length > 1)) met.add("bots");
      await watch.refresh();
      const { members: marked } = (await room.host.request(`${room.path}/marks`)).json;
      for (const { id, work: { comments, ...work } } of members.values()) {
        const [{ tries, hints, passed, unchecked }] = watch.state.value.members.find(({ member }) =>
          member === id
        ).tasks;
        assert.deepEqual({ tries, hints, passed, isChecked: passed && !unchecked }, work);
        const { mark, tasks: [{ comment = "" }] } = marked.find(({ member }) => member === id);
        assert.deepEqual(new Set(comment.split("\n").filter(Boolean)), new Set(comments));
        assert.ok(!work.isChecked || mark > 0);
      }
      assert.equal(watch.state.value.members.length, members.size);
      if (view.former) met.add("former");
      if (view.cups.some(({ teams }) => teams[1].points > 0)) met.add("cup");
    }
    rooms.push(room);
  });
  assert.deepEqual(
    met,
    new Set([
      201,
      403,
      410,
      "ban",
      "bots",
      "hidden",
      "restore",
      "tie",
      "cup",
      "former",
      "unite",
      "link",
      "work joined",
    ]),
  );
  assert.deepEqual(await faultsIn(store), []);

  await using copy = await start(":memory:", now());
  await restoreText(copy.site.arcade.store, await exportText(store));
  for (const room of rooms) {
    const seen =
      async () => [await room.view(), (await room.host.request(`${room.path}/marks`)).json];
    const before = await seen();
    room.host.server = copy;
    assert.deepEqual(await seen(), before);
  }
});
