import { Problem } from "../protocol/problem.ts";
import { untilCommitted, withName } from "../leaderboard/commits.ts";
import { isDatabaseFault } from "../leaderboard/failures.ts";
import { prepareDatabase } from "../leaderboard/migrations.ts";
import { findPlayer, updatePlayer } from "../leaderboard/players.ts";
import { keys } from "../leaderboard/records.ts";
import { addRun } from "../leaderboard/run-commits.ts";
import type { Store } from "../leaderboard/store.ts";
import { faultInLine, type Line, parseLine } from "./backup-lines.ts";
import { isWellEncoded, linesOf } from "./lines.ts";
import { isRoomLine, type RoomLine, RoomOrder, RoomRestorer } from "./rooms.ts";
import { restoreSiteLine } from "./site-lines.ts";

export interface Restored {
  added: number;
  /** Runs that the database already had. */
  present: number;
  /** What was left out, each with the reason. */
  refused: string[];
}

type Open = () => AsyncIterable<Uint8Array>;

interface Fault {
  number: number;
  text: string;
  /** Whether the line is of use all the same, its fault being in its place or its name. */
  usable?: boolean;
}

/**
 * Adds an export to the database, through the same commits as live scores, so it can be run beside
 * the server and run again. Nothing is written until the whole file has been checked, and unless
 * `salvage` is set, found sound.
 */
export async function restore(
  store: Store,
  open: Open,
  progress: (what: string) => void,
  { salvage = false } = {},
): Promise<Restored> {
  const result: Restored = { added: 0, present: 0, refused: [] };
  const unusable = new Set<number>();
  for await (const { number, text, usable } of faultsIn(open, progress)) {
    if (!salvage) {
      const advice = "Nothing was changed. With --salvage, the sound runs are taken.";
      throw new Error(`Line ${number}: ${text} ${advice}`);
    }
    result.refused.push(`line ${number}: ${text}${usable ? " It was used all the same." : ""}`);
    if (!usable) unusable.add(number);
  }

  const bannedSince = new Set<string>();
  const rooms = new RoomRestorer(store, result);
  for await (const [number, text] of numberedLines(open)) {
    progress("lines restored");
    const { line } = parseLine(text);
    if (!line || unusable.has(number)) continue;
    await (isRoomLine(line) ? rooms.restore(line) : restoreLine(store, line, result, bannedSince));
  }
  return result;
}

async function restoreLine(
  store: Store,
  line: Exclude<Line, RoomLine>,
  result: Restored,
  bannedSince: Set<string>,
): Promise<void> {
  if (line.type === "slow-burn") await addSecrets(store, line.secrets);
  if (line.type === "player") {
    const { type: _, ...backedUp } = line;
    const { id, name, namedAt } = backedUp;
    const known = await findPlayer(store, id);
    // An old ban may have been lifted since, so it is not applied again.
    if (line.banned && known && !known.banned) {
      result.refused.push(
        `player ${id}: the backup's ban was left out, as they are not banned here.`,
      );
    }
    if (known?.banned && !line.banned) bannedSince.add(id);
    await updatePlayer(
      store,
      id,
      (known) => known ? withName(known, known.name || name, namedAt ?? 0) : backedUp,
    );
  }
  if (line.type === "slow-burn" || line.type === "player" || line.type === "end") return;
  if (line.type !== "run") return await restoreSiteLine(store, line);
  const { type: _, ...run } = line;
  if (bannedSince.has(run.playerId) && !(await store.get(keys.run(run.id))).value) {
    return void result.refused.push(`run ${run.id}: its player is banned here.`);
  }
  try {
    const { created } = await addRun(store, run, (known) => known?.name ?? "", { restoring: true });
    result[created ? "added" : "present"]++;
  } catch (error) {
    if (!(error instanceof Problem) || isDatabaseFault(error)) throw error;
    result.refused.push(`run ${run.id}: ${error.message}`);
  }
}

async function* numberedLines(open: Open): AsyncGenerator<[number, string]> {
  let number = 0;
  for await (const text of linesOf(open())) {
    number++;
    if (text.trim() !== "") yield [number, text];
  }
}

async function* faultsIn(open: Open, progress: (what: string) => void): AsyncGenerator<Fault> {
  const wellEncoded = await isWellEncoded(open());
  const counts = { players: 0, runs: 0, others: 0 };
  const roomOrder = new RoomOrder();
  let previous: Line | undefined;
  let playerId: string | undefined;

  const faultInPlace = (line: Line): string | undefined => {
    if (previous?.type === "end") return "it comes after the end line.";
    if ((line.type === "slow-burn") !== !previous) return "an export has one header, at its top.";
    if (!wellEncoded && JSON.stringify(line).includes("\ufffd")) {
      return "the name is garbled. Save the file as UTF-8.";
    }
    if (line.type === "run" && line.playerId !== playerId) {
      return "a run must follow its own player's line.";
    }
    if (line.type === "end" && (line.players !== counts.players || line.runs !== counts.runs)) {
      return `it counts ${line.players} players and ${line.runs} runs, ` +
        `and the file has ${counts.players} and ${counts.runs}.`;
    }
    if (line.type === "end" && (line.others ?? 0) !== counts.others) {
      return `it counts ${line.others ?? 0} other records, and the file has ${counts.others}.`;
    }
    if (isRoomLine(line)) return roomOrder.faultIn(line);
  };

  let last = 0;
  for await (const [number, text] of numberedLines(open)) {
    progress("lines checked");
    last = number;
    const { line, fault = line && faultInLine(line) } = parseLine(text);
    const misplaced = line && faultInPlace(line);
    if (fault) yield { number, text: fault };
    else if (misplaced) yield { number, text: misplaced, usable: true };
    if (line && !["slow-burn", "player", "run", "end"].includes(line.type)) counts.others++;
    if (line?.type === "run") counts.runs++;
    if (line?.type === "player") {
      counts.players++;
      playerId = line.id;
    }
    previous = line ?? previous;
  }
  if (previous?.type !== "end") {
    yield { number: last + 1, text: "the file is cut short: no end line." };
  }
}

/** Tickets of both stay good. An unplayed database takes over the export's daily challenges too. */
async function addSecrets(store: Store, exported: string[]): Promise<void> {
  await prepareDatabase(store);
  await untilCommitted(async () => {
    const own = await store.get(keys.secrets());
    const played = (await store.list(keys.run(), { limit: 1 })).length > 0;
    const lists = played ? [own.value ?? [], exported] : [exported, own.value ?? []];
    const secrets = [...new Set(lists.flat())];
    return await store.commit((commit) => commit.check(own).set(own.key, secrets)) || undefined;
  });
}
