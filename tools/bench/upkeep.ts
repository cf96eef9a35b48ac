// Restoring beside verifying, and each job beside the same job on a tenth of the data.

import { DAY_MS } from "../../protocol/calendar.ts";
import { BY_COMMAND, closeAll, newLink } from "../../server/admin/access.ts";
import { act } from "../../server/admin/actions.ts";
import { verify } from "../../server/backup/verify.ts";
import { boardKeys } from "../../server/boards/records.ts";
import { erasePlayer } from "../../server/players/erasing.ts";
import { MERGE_PLAYER } from "../../server/players/merging.ts";
import { renamePlayer } from "../../server/players/renaming.ts";
import { NOTE_RACE } from "../../server/rivals/racing.ts";
import { changeRoom } from "../../server/rooms/change-room.ts";
import { COPY_TASK_WORK } from "../../server/rooms/class/handover.ts";
import { eraseRoom, REMOVE_MEMBER, removeMember } from "../../server/rooms/erasure.ts";
import { MIRROR_BAN } from "../../server/rooms/members/bans.ts";
import { JOIN_SEATS } from "../../server/rooms/members/handover.ts";
import { MOVE_PLACES, settle } from "../../server/rooms/results/finals.ts";
import { Rooms } from "../../server/rooms/rooms.ts";
import { type Job, startJob } from "../../server/store/jobs.ts";
import { AS_SERVER, type Store } from "../../server/store/store.ts";
import { JOBS } from "../../server/upkeep/jobs.ts";
import { MIGRATIONS } from "../../server/upkeep/migrations.ts";
import { openStore } from "../../server/upkeep/open.ts";
import {
  BackupBuilder,
  codeNumbered,
  idNumbered,
  memberNumbered,
  restoreText,
} from "../rig/backups.ts";
import { scratchFolder } from "../rig/process.ts";
import { ms, percentile, type Row, timed, times } from "./row.ts";

const NOW = Date.now();
const [OLD, HEIR] = [1, 2];
const ROOM = codeNumbered(0);
const TURNS = 3;

const callerNumbered = (number: number) => ({
  deviceId: idNumbered(number),
  playerId: idNumbered(number),
  pay() {},
});

function withRoom(members: number, heats: number, now = NOW): BackupBuilder {
  const backup = new BackupBuilder(now).room(ROOM, [OLD], heats + 1);
  for (let i = 1; i <= members; i++) backup.member(i, { heats });
  return backup;
}

function withPlayers(count: number): BackupBuilder {
  const backup = new BackupBuilder(NOW);
  for (let i = 1; i <= count; i++) backup.player(i, `Bot ${i}`).dailies(3);
  return backup;
}

const withDailies = (days: number, name = "Bot") =>
  new BackupBuilder(NOW).player(HEIR, "Heir").player(OLD, name).dailies(days);

const withSeatOfRuns = (runs: number) =>
  new BackupBuilder(NOW).room(ROOM, [OLD], 1).member(OLD, { longestRuns: runs }).member(HEIR);

function withTaskWork(count: number): BackupBuilder {
  const backup = withRoom(2, 0);
  for (let i = 0; i < count; i++) {
    const id = `lander:code:${ROOM}-${String(i).padStart(8, "0")}`;
    backup.add({ type: "work", playerId: idNumbered(OLD), id, value: "return 1", at: NOW });
  }
  return backup;
}

interface Trial {
  what: string;
  /** Fills the database for a scale of 1 or of 10. */
  fill(store: Store, scale: number): Promise<unknown>;
  start(store: Store): Promise<unknown>;
}

const from = (backup: (scale: number) => BackupBuilder): Trial["fill"] => (store, scale) =>
  restoreText(store, backup(scale).text);

const running =
  <Input extends Record<string, string>>(job: Job<Input>, input: Input) => (store: Store) =>
    store.transact(AS_SERVER, (tx) => startJob(tx, job, input));

const dailies = { what: "400 dailies", fill: from((scale) => withDailies(40 * scale)) };
const longRuns = {
  what: "400 of the longest runs",
  fill: from((scale) => withSeatOfRuns(40 * scale)),
};
const room = {
  what: "250 members with 10 runs each",
  fill: from((scale) => withRoom(25 * scale, 10)),
};

const finishedRoom = { ...room, fill: from((scale) => withRoom(25 * scale, 10, NOW - DAY_MS)) };
const settledRoom = {
  ...room,
  fill: (store: Store, scale: number) =>
    finishedRoom.fill(store, scale).then(() => settle(store, ROOM)),
};

const TRIALS: Record<string, Trial> = {
  "list": {
    ...dailies,
    fill: from((scale) => withDailies(40 * scale, "")),
    start: (store) => renamePlayer(store, callerNumbered(OLD), "Bot"),
  },
  "remove-runs": { ...dailies, start: (store) => act(store, BY_COMMAND, "ban", idNumbered(OLD)) },
  "note-race": {
    what: "players with 400 dailies",
    fill: from((scale) =>
      new BackupBuilder(NOW).player(HEIR, "Heir").longestRuns(1).dailies(40 * scale)
        .player(OLD, "Bot").longestRuns(1).dailies(40 * scale)
    ),
    async start(store) {
      const [runId, ghost] = await Promise.all([OLD, HEIR].map(async (number) => {
        const runs = await store.values(boardKeys.played(idNumbered(number)));
        return runs.find(({ date }) => !date)!.id;
      }));
      await running(NOTE_RACE, { runId, ghost, by: "time" })(store);
    },
  },
  "merge": {
    ...dailies,
    start: running(MERGE_PLAYER, { from: idNumbered(OLD), to: idNumbered(HEIR) }),
  },
  "erase": { ...dailies, start: (store) => erasePlayer(store, callerNumbered(OLD)) },
  "clear-room": { ...room, start: (store) => eraseRoom(store, callerNumbered(OLD), ROOM) },
  "clear-member": {
    ...longRuns,
    start: (store) =>
      removeMember(new Rooms(store), callerNumbered(OLD), ROOM, memberNumbered(OLD)),
  },
  "settle": { ...finishedRoom, start: (store) => settle(store, ROOM) },
  "remove-member": {
    ...settledRoom,
    start: running(REMOVE_MEMBER, { code: ROOM, member: memberNumbered(OLD), how: "struck" }),
  },
  "move-places": {
    ...settledRoom,
    start: running(MOVE_PLACES, {
      code: ROOM,
      from: memberNumbered(OLD),
      to: memberNumbered(HEIR),
    }),
  },
  "mirror-ban": { ...finishedRoom, start: running(MIRROR_BAN, { playerId: idNumbered(OLD) }) },
  "join-seats": {
    ...longRuns,
    start: running(JOIN_SEATS, { code: ROOM, from: memberNumbered(OLD), to: memberNumbered(HEIR) }),
  },
  "copy-task-work": {
    what: "400 items",
    fill: from((scale) => withTaskWork(40 * scale)),
    start: running(COPY_TASK_WORK, {
      code: ROOM,
      from: idNumbered(OLD),
      member: memberNumbered(HEIR),
    }),
  },
  "deal-teams": {
    ...room,
    start: (store) =>
      changeRoom(new Rooms(store), callerNumbered(OLD), ROOM, { teams: ["Red", "Blue"] }),
  },
  "end-access": {
    what: "2,000 links",
    fill: (store, scale) => Promise.all(Array.from({ length: 200 * scale }, () => newLink(store))),
    start: (store) => closeAll(store, BY_COMMAND),
  },
  "format-2": {
    what: "1,000 players",
    fill: from((scale) => withPlayers(100 * scale)),
    start: running(MIGRATIONS[0], {}),
  },
  "format-3": { ...room, start: running(MIGRATIONS[1], {}) },
  "format-4": {
    what: "1,000 players",
    fill: from((scale) => withPlayers(100 * scale)),
    start: running(MIGRATIONS[2], {}),
  },
};

export async function* benchUpkeep(): AsyncGenerator<Row> {
  yield await restoring("1,000 players with 3 runs each", withPlayers(1000));
  yield await restoring("a room of 250 members and 60 heats", withRoom(250, 59));
  for (const { name } of JOBS) {
    if (!TRIALS[name]) throw new Error(`The job "${name}" has no trial in tools/bench/upkeep.ts.`);
    const [small, large] = [await timeOf(TRIALS[name], 1), await timeOf(TRIALS[name], 10)];
    yield compared(`The job "${name}": ${TRIALS[name].what}`, large, small, "for a tenth", 12);
  }
}

function compared(what: string, ours: number, baseline: number, words: string, most: number): Row {
  const ratio = ours / baseline;
  const figures = { ours: ms(ours), baseline: `${ms(baseline)} ${words}`, result: times(ratio) };
  return { what, ...figures, target: `at most ${most}×`, met: ratio <= most };
}

async function inNewFile<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
  await using folder = await scratchFolder();
  const store = await openStore(folder.path("db"));
  return await work(store).finally(() => store.close());
}

function restoring(what: string, { text }: BackupBuilder): Promise<Row> {
  return inNewFile(async (store) => {
    const restoreMs = await timed(() => restoreText(store, text));
    const verifyMs = await timed(() => verify(store, () => {}));
    return compared(`Restoring ${what}`, restoreMs, verifyMs, "to verify", 5);
  });
}

async function timeOf({ fill, start }: Trial, scale: number): Promise<number> {
  const samples: number[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    samples.push(
      await inNewFile((store) => fill(store, scale).then(() => timed(() => start(store)))),
    );
  }
  return percentile(samples, 0.5);
}
