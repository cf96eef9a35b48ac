// A room at its largest beside a new one, and the memory of many rooms in play on one process.

import { setTimeout as sleep } from "node:timers/promises";
import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { BackupBuilder, codeNumbered, cookieNumbered, restoreText } from "../rig/backups.ts";
import { startLocal } from "../rig/local.ts";
import { meteredKv } from "../rig/metered-kv.ts";
import { peakMegabytes, scratchFolder, startProcess } from "../rig/process.ts";
import { ONE_STEP, TestRoom } from "../rig/room.ts";
import { Visitor } from "../rig/visitor.ts";
import { ms, percentile, type Row, timed, times } from "./row.ts";

const CODE = codeNumbered(0);
const RUNS = 300;
const [ROOMS, MEMBERS, ROUNDS] = [50, 40, 3];
const MOST_MB = 400;

export async function* benchSeasons(): AsyncGenerator<Row> {
  yield await manyRooms();
  await using folder = await scratchFolder();
  await using small = await season(folder.path("small"), 25, 1);
  await using large = await season(folder.path("large"), ROOM_LIMITS.members, ROOM_LIMITS.heats);
  const costs: Cost[][] = [[], []];
  for (let i = 0; i < 2 * RUNS; i++) costs[i % 2].push(await [large, small][i % 2].run());
  const figures = { ms, units: (units: number) => `${units} read units` };
  for (const [measure, text] of Object.entries(figures)) {
    const [ours, baseline] = costs.map((each) =>
      percentile(each.map((cost) => cost[measure as keyof Cost]), 0.5)
    );
    yield {
      what: `A run in heat ${ROOM_LIMITS.heats} of ${ROOM_LIMITS.members} members`,
      ours: text(ours),
      baseline: `${text(baseline)} in a new room of 25`,
      result: times(ours / baseline),
      target: "at most 2×",
      met: ours <= 2 * baseline,
    };
  }
}

type Cost = Record<"ms" | "units", number>;

/** Every member has a run in every heat of Fire. `run` has the next one play the last heat again. */
async function season(
  path: string,
  members: number,
  heats: number,
): Promise<AsyncDisposable & { run(): Promise<Cost> }> {
  const { kv, meter } = await meteredKv(path);
  const server = await startLocal({ kv, frozenAt: Date.now(), env: { RATE_LIMIT: "off" } });
  const { store } = server.site.arcade;
  const heat = Math.max(heats, 2);
  const backup = new BackupBuilder(store.now()).room(CODE, [1], heat, 86_400);
  for (let i = 1; i <= members; i++) backup.member(i, { heats: heat - 1 });
  await restoreText(store, backup.text);
  let turn = 0;
  return {
    [Symbol.asyncDispose]: server[Symbol.asyncDispose],
    async run() {
      const member = Object.assign(new Visitor(server), {
        cookie: cookieNumbered(1 + turn++ % members),
      });
      const units = meter.readUnits;
      const asked = { game: "fire", mode: "level-1", room: CODE, heat };
      let ticket: unknown;
      const dealingMs = await timed(async () =>
        ticket = (await member.send("/api/tickets", asked)).json.ticket
      );
      server.pass(30_000);
      const sendingMs = await timed(async () => {
        const { status, text } = await member.send("/api/scores", { ticket, inputs: ONE_STEP });
        if (status !== 201) throw new Error(text);
      });
      return { ms: dealingMs + sendingMs, units: meter.readUnits - units };
    },
  };
}

/** Every member, host's page and projector has its stream open, and everyone plays. */
async function manyRooms(): Promise<Row> {
  await using folder = await scratchFolder();
  await using server = await startProcess({ KV_PATH: folder.path("db"), RATE_LIMIT: "off" });
  const leave = new AbortController();
  const rooms = await Promise.all(
    Array.from({ length: ROOMS }, () => TestRoom.open(server, MEMBERS)),
  );
  for (const { code, host, members } of rooms) {
    const pages = [
      [host, "desk"],
      [host, "screen"],
      ...members.map((each) => [each, "member"] as const),
    ] as const;
    for (const [{ cookie }, audience] of pages) {
      const init = { headers: { cookie }, signal: leave.signal };
      const { body } = await fetch(server.url + `/api/rooms/${code}/events?for=${audience}`, init);
      body!.pipeTo(new WritableStream()).catch(() => {});
    }
  }
  await Promise.all(rooms.map(async (room) => {
    const heat = await room.addHeat({ seconds: 3600 });
    await Promise.all(room.members.map(async (member, i) => {
      await sleep(i * 500);
      for (let round = 0; round < ROUNDS; round++) {
        const run = await room.play(member, heat);
        await sleep(run.ms);
        const { status, json, text } = await member.send("/api/scores", run);
        if (status !== 201 && json.code !== "copied-run") throw new Error(text);
      }
    }));
  }));
  const megabytes = await peakMegabytes(server);
  leave.abort();
  return {
    what: `${ROOMS} rooms of ${MEMBERS} in play: the process's memory at its peak`,
    ours: `${Math.round(megabytes)} MB`,
    baseline: "",
    result: "",
    target: `under ${MOST_MB} MB`,
    met: megabytes < MOST_MB,
  };
}
