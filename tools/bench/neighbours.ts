// How long the largest room holds up somebody else's requests, beside a room of a tenth the size.

import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { openStore } from "../../server/upkeep/open.ts";
import {
  BackupBuilder,
  codeNumbered,
  cookieNumbered,
  memberNumbered,
  restoreText,
} from "../rig/backups.ts";
import { scratchFolder, startProcess } from "../rig/process.ts";
import { Visitor } from "../rig/visitor.ts";
import { ms, percentile, type Row, timed, times } from "./row.ts";

const [CODE, OTHER] = [codeNumbered(0), codeNumbered(1)];
const TURNS = 11;
const MOST = 2;

export async function* benchNeighbours(): AsyncGenerator<Row> {
  await using folder = await scratchFolder();
  const shares = [1, Math.sqrt(0.1)];
  for (const share of shares) await fill(folder.path(`${share}`), share);
  const waits: number[][] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [i, share] of shares.entries()) {
      waits[i].push(await longestWait(folder.path(`${share}`), turn));
    }
  }
  const [ours, baseline] = waits.map((each) => percentile(each, 0.5));
  yield {
    what:
      `The longest wait beside a room of ${ROOM_LIMITS.members} members and ${ROOM_LIMITS.heats} heats`,
    ours: ms(ours),
    baseline: `${ms(baseline)} at a tenth the size`,
    result: times(ours / baseline),
    target: `at most ${MOST}×`,
    met: ours <= MOST * baseline,
  };
}

/** Every member has a run in every heat of Fire, and all the heats have closed. */
async function fill(path: string, share: number): Promise<void> {
  const [members, heats] = [ROOM_LIMITS.members, ROOM_LIMITS.heats].map((most) =>
    Math.round(most * share)
  );
  const backup = new BackupBuilder(Date.now() - 3_600_000).room(OTHER, [1], 2).member(1, {
    heats: 1,
  })
    .room(CODE, [1], heats);
  for (let i = 1; i <= members; i++) backup.member(i, { heats: heats - 1 });
  const store = await openStore(path);
  await restoreText(store, backup.text).finally(() => store.close());
}

/** On a new process, the host does all that reads a whole room, while someone else asks without a pause. */
async function longestWait(path: string, turn: number): Promise<number> {
  await using server = await startProcess({ KV_PATH: path, RATE_LIMIT: "off" });
  const headers = { cookie: cookieNumbered(1) };
  const ask = async (path: string, method = "GET") => {
    const response = await fetch(server.url + path, { method, headers });
    if (!response.ok) throw new Error(await response.text());
    await response.body?.pipeTo(new WritableStream());
  };
  const look = async (code: string) => {
    const [page, api] = [`/r/${code}`, `/api/rooms/${code}`];
    for (const path of [page, `${page}/screen`, `${page}/results`, api, `${api}/results.csv`]) {
      await ask(path);
    }
  };
  const neighbour = new Visitor(server);
  // A small room first, so that compiling the code is not counted.
  await Promise.all([look(OTHER), neighbour.request("/api/me/summary")]);

  let isBusy = true;
  const hosting = look(CODE).then(() =>
    ask(`/api/rooms/${CODE}/members/${memberNumbered(2 + turn)}`, "DELETE")
  )
    .then(() => look(CODE)).finally(() => isBusy = false);
  let longest = 0;
  while (isBusy) {
    longest = Math.max(
      longest,
      await timed(() => neighbour.request("/api/me/summary")),
    );
  }
  await hosting;
  return longest;
}
