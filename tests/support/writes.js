// Every write that the server takes, and a database to make each on, small or as large as is allowed.

import assert from "node:assert/strict";
import { adminPages, levelPages, roomPages } from "../../protocol/paths.ts";
import { goalStampOf } from "../../protocol/teaching.ts";
import { BY_COMMAND, newLink, openSession } from "../../server/admin/access.ts";
import { act } from "../../server/admin/actions.ts";
import { refOf } from "../../server/identity/names.ts";
import { handleOf } from "../../server/players/devices.ts";
import { LINK_LIFE_MS } from "../../server/players/links.ts";
import { roomKeys } from "../../server/rooms/records.ts";
import { MOVE_PLACES, settle } from "../../server/rooms/results/finals.ts";
import { digest } from "../../server/store/digest.ts";
import { startJob, waitForJobs } from "../../server/store/jobs.ts";
import { AS_SERVER } from "../../server/store/store.ts";
import { sweep } from "../../server/upkeep/sweep.ts";
import {
  BackupBuilder,
  codeNumbered,
  cookieNumbered,
  idNumbered,
  levelNumbered,
  memberNumbered,
} from "../../tools/rig/backups.ts";
import { longestRun, provenLevel } from "../../tools/rig/visitor.ts";
import { NOON } from "./arcade.js";

const [OLD, HEIR, HOST, STRANGER, NAMELESS, TABLET, BOT, BANNED] = [1, 2, 3, 4, 5, 6, 7, 8];
const [SHARED, FIRST_OWN] = [codeNumbered(0), codeNumbered(1)];
const [ROOM, OWN_ROOM] = [`/api/rooms/${SHARED}`, `/api/rooms/${FIRST_OWN}`];
const RUN = "1".padStart(20, "0");
const LEVEL = levelNumbered(1);
const NEW_LEVEL = provenLevel("lander", { name: "New" });
const TASK = "0a1b2c3d";
const RECOVERY_KEY = "C".repeat(25);
const seatOf = (number) => `${ROOM}/members/${memberNumbered(number)}`;
const PROGRESS = { tries: 1, hints: 0, fails: 0, pass: "a", at: 1 };
const RIVALRY = { at: NOON - 1, defeats: [] };
const CUP = { title: "Weekly", heats: [{ game: "fire", seconds: 60, seed: 7 }] };

/**
 * A player's runs have no limit, so there the largest size is past what one commit holds, in bytes
 * and in mutations. Each other count leaves room for the one write that reaches its limit.
 */
export const SIZES = {
  small: { longestRuns: 2, days: 2, levels: 2, rooms: 1, members: 4, heats: 3, devices: 2 },
  largest: {
    longestRuns: 60,
    days: 40,
    levels: 60,
    rooms: 20,
    members: 249,
    heats: 194,
    devices: 19,
  },
};

export function backupOf({ longestRuns, days, levels, rooms, members, heats, devices }) {
  const backup = new BackupBuilder(NOON).player(OLD, "Old").longestRuns(longestRuns).dailies(days)
    .levels(levels).player(HEIR, "Heir").dailies(1).player(NAMELESS, "").dailies(days)
    .add({ type: "player", id: idNumbered(BOT), name: "Bot", bot: true, resetNames: ["Rude"] })
    .add({ type: "player", id: idNumbered(BANNED), name: "Banned", banned: true })
    .room(SHARED, [HOST, OLD], heats).botHeats().task(TASK)
    .member(OLD, { longestRuns, heats: heats - 2 }).pilot(heats + 1, NOON - 5000).pilot(heats + 2)
    .review(TASK, "Good.")
    .member(HEIR, { heats: 1 }).pilot(heats + 1).review(TASK, "Better.");
  for (let i = 2; i < members; i++) backup.member(100 + i, { heats: i % 50 === 2 ? 1 : 0 });
  for (let i = 1; i <= rooms; i++) backup.room(codeNumbered(i), [OLD], 0).member(OLD);
  const linked = Array.from({ length: devices - 1 }, (_, i) => i === 0 ? TABLET : 1000 + i);
  const listOf = (numbers) =>
    numbers.map((each) => ({ id: idNumbered(each), label: "A", since: 1 }));
  for (const each of linked) {
    backup.add({ type: "device", id: idNumbered(each), playerId: idNumbered(OLD) });
  }
  const recovery = [digest(`pass ${RECOVERY_KEY}`)];
  return backup
    .add({
      type: "devices",
      playerId: idNumbered(OLD),
      list: listOf([OLD, ...linked]),
      recovery: [],
    })
    .add({ type: "devices", playerId: idNumbered(HEIR), list: listOf([HEIR]), recovery })
    .add({
      type: "work",
      playerId: idNumbered(OLD),
      id: `lander:progress:${SHARED}-${TASK}`,
      value: PROGRESS,
      at: NOON - 1,
    })
    .add({ type: "rivals", ids: [OLD, NAMELESS].map(idNumbered), sides: [RIVALRY, RIVALRY] })
    .add({ type: "report", runId: RUN, at: NOON, reasons: { [idNumbered(0)]: "bot" } })
    .text;
}

/** Returns the status and, if there is any, the JSON. */
export async function ask(server, who, method, path, body) {
  const isForm = body instanceof URLSearchParams;
  const headers = {
    cookie: typeof who === "number" ? cookieNumbered(who) : who,
    "content-type": isForm ? "application/x-www-form-urlencoded" : "application/json",
  };
  const init = { method, headers, body: isForm ? String(body) : body && JSON.stringify(body) };
  const response = await server.handle(new Request(server.url + path, init));
  const text = (await response.text()).replaceAll(server.url, "");
  return { status: response.status, json: text.startsWith("{") ? JSON.parse(text) : undefined };
}

// Each write first does what leads up to it, and then answers with the request itself.
const request = (...asked) => (server) => () => ask(server, ...asked);

const sendingRun = (who, wanted, name, raced) => async (server) => {
  const round = { game: "lander", mode: "level-1", ...wanted };
  const { ticket } = (await ask(server, who, "POST", "/api/tickets", round)).json;
  server.pass(120_000);
  return request(who, "POST", "/api/scores", { ticket, name, raced, inputs: longestRun(9999) })(
    server,
  );
};

const linking = (who, merge) => async (server) => {
  const { code } = (await ask(server, HEIR, "POST", "/api/me/link")).json;
  return request(who, "POST", "/api/me/devices", { code, merge })(server);
};

const moderating = (action, subject = "", before) => async (server) => {
  const { store } = server.site.arcade;
  if (before) await act(store, BY_COMMAND, before, subject);
  const cookie = `admin=${await openSession(store, await newLink(store))}`;
  return request(cookie, "POST", "/admin", new URLSearchParams({ action, subject }))(server);
};

const claiming = (who, then, owner = OLD) => async (server) => {
  const { pin } = (await ask(server, who, "POST", `${ROOM}/claim`, { name: `Bot ${owner}` })).json;
  return then(pin)(server);
};
const granting = (pin) => request(HOST, "POST", `${seatOf(OLD)}/claim`, { pin });

const botHeat = async (server, fromEnd) =>
  `${ROOM}/heats/${(await server.site.rooms.read(SHARED)).room.heats.at(fromEnd).heat}`;

const reportingLevel = request(
  HEIR,
  "POST",
  levelPages.level(LEVEL),
  new URLSearchParams({ reason: "words" }),
);
const offering = request(HEIR, "POST", `${seatOf(HEIR)}/offer`, { level: LEVEL });

const entering = (address, key) =>
  request(STRANGER, "POST", address.split("#")[0], new URLSearchParams({ key }));

const calling = (work) => (server) => () =>
  work(server.site.arcade.store).then(() => ({ status: 200 }), () => ({ status: 503 }));

const afterHeats = (then) => (server) => {
  server.pass(1_900_000);
  return then(server);
};

/** Each is named as the API or the admin's commands name it, and then by what is special to it. */
export const WRITES = {
  "POST /api/scores": sendingRun(OLD),
  "POST /api/scores, with a first name": sendingRun(NAMELESS, {}, "Ada"),
  "POST /api/scores, in a heat": sendingRun(OLD, { room: SHARED, heat: 1 }),
  "POST /api/scores, in a race": sendingRun(HEIR, {}, undefined, { ghosts: [RUN], by: "time" }),
  "DELETE /api/me/rivals/{rival}": request(
    OLD,
    "DELETE",
    `/api/me/rivals/${refOf(idNumbered(NAMELESS))}`,
  ),
  "PATCH /api/me": request(NAMELESS, "PATCH", "/api/me", { name: "Ada" }),
  "DELETE /api/me": request(TABLET, "DELETE", "/api/me"),
  "POST /api/me/work": request(OLD, "POST", "/api/me/work", {
    playerId: idNumbered(OLD),
    changes: [{ id: "lander:code:", value: "return 1" }, {
      id: "fire:passed:lesson-1",
      value: true,
    }],
  }),
  "POST /api/me/link": request(OLD, "POST", "/api/me/link"),
  "POST /api/me/recovery": request(HEIR, "POST", "/api/me/recovery"),
  "POST /api/me/devices": linking(TABLET, false),
  "POST /api/me/devices, merging by a link code": linking(OLD, true),
  "POST /api/me/devices, merging by a recovery key": request(NAMELESS, "POST", "/api/me/devices", {
    code: RECOVERY_KEY,
    merge: true,
  }),
  "DELETE /api/me/devices/{device}": request(
    OLD,
    "DELETE",
    `/api/me/devices/${handleOf(idNumbered(TABLET))}`,
  ),
  "POST /api/reports": request(HEIR, "POST", "/api/reports", { runId: RUN, reason: "copy" }),
  "POST /api/levels": request(STRANGER, "POST", "/api/levels", NEW_LEVEL),
  "DELETE /api/levels/{id}": request(OLD, "DELETE", `/api/levels/${LEVEL}`),
  "POST /api/rooms/{code}/members/{member}/offer": offering,
  "DELETE /api/rooms/{code}/members/{member}/offer": async (server) => {
    await offering(server)();
    return request(HOST, "DELETE", `${seatOf(HEIR)}/offer`)(server);
  },
  "POST /api/rooms": request(HOST, "POST", "/api/rooms", { title: "New" }),
  "PATCH /api/rooms/{code}": request(HOST, "PATCH", ROOM, { title: "New", newHostLink: true }),
  "DELETE /api/rooms/{code}": request(HOST, "DELETE", ROOM),
  "POST /api/rooms/{code}/members": request(STRANGER, "POST", `${ROOM}/members`, { name: "Cy" }),
  "POST /api/rooms/{code}/register": request(HOST, "POST", `${ROOM}/register`, {
    members: [{ name: "Cy" }],
  }),
  "POST /api/rooms/{code}/members/{member}/card": request(HEIR, "POST", `${seatOf(HEIR)}/card`),
  "PATCH /api/rooms/{code}/members/{member}": request(HOST, "PATCH", seatOf(OLD), { name: "Di" }),
  "DELETE /api/rooms/{code}/members/{member}": request(HOST, "DELETE", seatOf(OLD)),
  "DELETE /api/rooms/{code}/members/{member}, their own": request(HEIR, "DELETE", seatOf(HEIR)),
  "DELETE /api/rooms/{code}/members/{member}, once the heats are over": afterHeats(
    request(HOST, "DELETE", seatOf(OLD)),
  ),
  "DELETE /api/rooms/{code}/members/{member}, striking them out": afterHeats(
    request(HOST, "DELETE", `${seatOf(OLD)}?strike=true`),
  ),
  "POST /api/rooms/{code}/members/{member}/join, once the heats are over": afterHeats(
    request(HOST, "POST", `${seatOf(HEIR)}/join`, { member: memberNumbered(OLD) }),
  ),
  "a restore's moving of places": afterHeats(async (server) => {
    await settle(server.site.arcade.store, SHARED);
    const seats = { code: SHARED, from: memberNumbered(OLD), to: memberNumbered(STRANGER) };
    return calling((store) =>
      store.transact(AS_SERVER, async (tx) => {
        await waitForJobs(tx, MOVE_PLACES.subjectOf(seats));
        const { rows } = await tx.get(roomKeys.final(SHARED, 1));
        if (rows.some(({ member }) => member === seats.from)) startJob(tx, MOVE_PLACES, seats);
      })
    )(server);
  }),
  "POST /api/rooms/{code}/heats": request(HOST, "POST", `${ROOM}/heats`, {
    game: "fire",
    seconds: 60,
  }),
  "PATCH /api/rooms/{code}/heats/{heat}": request(HOST, "PATCH", `${ROOM}/heats/1`, {
    state: "closed",
  }),
  "DELETE /api/rooms/{code}/heats/{heat}": async (server) => {
    await ask(server, OLD, "POST", `${OWN_ROOM}/heats`, {
      game: "fire",
      seconds: 60,
      opensAt: null,
    });
    return request(OLD, "DELETE", `${OWN_ROOM}/heats/1`)(server);
  },
  "PUT /api/rooms/{code}/heats/{heat}/bot": async (server) =>
    request(OLD, "PUT", `${await botHeat(server, -1)}/bot`, { source: "export default () => 1;" })(
      server,
    ),
  "POST /api/rooms/{code}/heats/{heat}/bots/{member}": async (server) =>
    request(HOST, "POST", `${await botHeat(server, -2)}/bots/${memberNumbered(OLD)}`, {
      handedInAt: new Date(NOON - 5000).toISOString(),
      rounds: [{ round: 1, inputs: [[0, 2]] }],
    })(server),
  "POST /api/rooms/{code}/cup": request(HOST, "POST", `${ROOM}/cup`),
  "PATCH /api/rooms/{code}, with teams and a link": request(HOST, "PATCH", ROOM, {
    teams: ["Red", "Blue"],
    shareResults: true,
  }),
  "POST /api/rooms/{code}/claim": request(STRANGER, "POST", `${ROOM}/claim`, {
    name: `Bot ${OLD}`,
  }),
  "POST /api/rooms/{code}/members/{member}/claim": claiming(STRANGER, granting),
  "POST /api/rooms/{code}/members/{member}/claim, from another seat": claiming(HEIR, granting),
  "DELETE /api/rooms/{code}/members/{member}/claim": claiming(
    STRANGER,
    () => request(HOST, "DELETE", `${seatOf(OLD)}/claim`),
  ),
  "DELETE /api/me, with a claim": claiming(
    TABLET,
    () => request(TABLET, "DELETE", "/api/me"),
    HEIR,
  ),
  "POST /api/rooms/{code}/members/{member}/join": request(HOST, "POST", `${seatOf(HEIR)}/join`, {
    member: memberNumbered(OLD),
  }),
  "POST /api/rooms/{code}/saved-cups": request(HOST, "POST", `${ROOM}/saved-cups`, CUP),
  "DELETE /api/rooms/{code}/saved-cups/{id}": async (server) => {
    const { id } = (await ask(server, HOST, "POST", `${ROOM}/saved-cups`, CUP)).json;
    return request(HOST, "DELETE", `${ROOM}/saved-cups/${id}`)(server);
  },
  "POST /api/rooms/{code}/rounds": request(HOST, "POST", `${ROOM}/rounds`, {
    game: "fire",
    mode: "level-1",
  }),
  "POST /api/rooms/{code}/heats/{heat}/live": async (server) => {
    const { heat } =
      (await ask(server, HOST, "POST", `${ROOM}/rounds`, { game: "fire", mode: "level-1" })).json;
    return request(OLD, "POST", `${ROOM}/heats/${heat}/live`, { moves: [[0, 0], [5, 1]] })(server);
  },
  "POST /api/rooms/{code}/tasks": request(HOST, "POST", `${ROOM}/tasks`, {
    game: "fire",
    lesson: 2,
  }),
  "PATCH /api/rooms/{code}/tasks/{task}": request(HOST, "PATCH", `${ROOM}/tasks/${TASK}`, {
    stage: "hidden",
  }),
  "DELETE /api/rooms/{code}/tasks/{task}": request(HOST, "DELETE", `${ROOM}/tasks/${TASK}`),
  "POST /api/rooms/{code}/unit": request(HOST, "POST", `${ROOM}/unit`, { language: "python" }),
  "POST /api/rooms/{code}/copies": request(HOST, "POST", `${ROOM}/copies`, { title: "Again" }),
  "PATCH /api/rooms/{code}/class": request(HOST, "PATCH", `${ROOM}/class`, {
    spotlight: { member: memberNumbered(OLD), task: TASK, version: "a", isNamed: true },
  }),
  "PATCH /api/rooms/{code}/members/{member}/tasks/{task}": request(
    HOST,
    "PATCH",
    `${seatOf(OLD)}/tasks/${TASK}`,
    {
      check: { of: PROGRESS.pass, goal: goalStampOf({}), passed: true },
    },
  ),
  "PATCH /api/rooms/{code}/members/{member}/mark": request(HOST, "PATCH", `${seatOf(OLD)}/mark`, {
    mark: 7,
  }),
  "a host's link": entering(roomPages.host(SHARED), digest(SHARED)),
  "the admin's link": async (server) =>
    entering(adminPages.entry(""), await newLink(server.site.arcade.store))(server),
  "hide": moderating("hide", RUN),
  "unhide": moderating("unhide", RUN, "hide"),
  "remove": moderating("remove", RUN),
  "dismiss": moderating("dismiss", RUN),
  "reset-name": moderating("reset-name", RUN),
  "restore-name": moderating("restore-name", idNumbered(BOT)),
  "to-bots": moderating("to-bots", RUN),
  "from-bots": moderating("from-bots", RUN, "to-bots"),
  "ban --keep-runs": moderating("ban --keep-runs", RUN),
  "unban": moderating("unban", idNumbered(BANNED)),
  "ban": moderating("ban", idNumbered(OLD)),
  "feature": moderating("feature", LEVEL),
  "unfeature": moderating("unfeature", LEVEL, "feature"),
  "hide-level": moderating("hide-level", LEVEL, "feature"),
  "unhide-level": moderating("unhide-level", LEVEL, "hide-level"),
  "dismiss-level": async (server) => {
    await reportingLevel(server)();
    return await moderating("dismiss-level", LEVEL)(server);
  },
  "a level's report": reportingLevel,
  "remove-room": moderating("remove-room", FIRST_OWN),
  "close": moderating("close"),
  "the sweep": async (server) => {
    await ask(server, OLD, "POST", "/api/me/link");
    server.pass(LINK_LIFE_MS);
    return calling((store) => sweep(store, assert.fail))(server);
  },
};
