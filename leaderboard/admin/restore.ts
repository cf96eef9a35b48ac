import * as v from "valibot";
import { MAX_SEED } from "../../game/random.ts";
import {
  DateField,
  GameIdField,
  ModeField,
  parse,
  ScoreField,
  SeedField,
  wholeNumber,
} from "../../protocol/fields.ts";
import { messageOf, Problem } from "../../protocol/problem.ts";
import { untilCommitted } from "../commits.ts";
import { prepareDatabase } from "../migrations.ts";
import { banPlayer, PLAYER_ID_PATTERN, updatePlayer } from "../players.ts";
import { keys, type Player } from "../records.ts";
import { addRun } from "../run-commits.ts";
import { RUN_ID_PATTERN } from "../runs.ts";
import type { Store } from "../store.ts";
import { EXPORT_FORMAT } from "./export.ts";
import { faultInRun } from "./verify.ts";

const LAST_TIME = Date.UTC(9999, 0);
const playerId = v.pipe(v.string(), v.regex(PLAYER_ID_PATTERN));

const Line = v.variant("type", [
  v.object({
    type: v.literal("slow-burn"),
    format: v.picklist([1, EXPORT_FORMAT], `this release reads formats up to ${EXPORT_FORMAT}`),
    secrets: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))), v.minLength(1)),
  }),
  v.object({
    type: v.literal("player"),
    id: playerId,
    name: v.pipe(v.string(), v.maxLength(1000)),
    banned: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal("run"),
    id: v.pipe(v.string(), v.regex(RUN_ID_PATTERN)),
    playerId,
    game: GameIdField,
    mode: ModeField,
    date: v.optional(DateField),
    score: ScoreField,
    at: wholeNumber(0, LAST_TIME),
    seed: SeedField,
    rulesVersion: wholeNumber(1, MAX_SEED),
    inputs: v.pipe(v.string(), v.regex(/^(\d+[a-p])*$/, "expected packed inputs")),
  }),
  v.object({ type: v.literal("end"), players: v.number(), runs: v.number() }),
]);
type Line = v.InferOutput<typeof Line>;

export interface Restored {
  added: number;
  /** Runs that the database already had. */
  present: number;
  /** Runs that the database turned down, each with the reason. */
  refused: string[];
}

/**
 * Adds an export to the database, through the same commits as live scores, so it can be run beside
 * the server and run again. The file is read twice: nothing is written until all of it is sound.
 */
export async function restore(
  store: Store,
  open: () => AsyncIterable<string>,
  progress: (what: string) => void,
): Promise<Restored> {
  await checkExport(open(), progress);
  const result: Restored = { added: 0, present: 0, refused: [] };
  let name = "";
  for await (const [, line] of readLines(open())) {
    progress("lines restored");
    if (line.type === "slow-burn") await addSecrets(store, line.secrets);
    if (line.type === "player") {
      name = line.name;
      await updatePlayer(
        store,
        line.id,
        (known) => ({ id: line.id, ...known, name: known?.name || name }),
      );
      if (line.banned) await banPlayer(store, line.id);
    }
    if (line.type !== "run") continue;
    const { type: _, ...run } = line;
    try {
      const { created } = await addRun(store, run, (known) => known?.name ?? name);
      result[created ? "added" : "present"]++;
    } catch (error) {
      if (!(error instanceof Problem) || error.code === "unavailable") throw error;
      result.refused.push(`run ${run.id}: ${error.message}`);
    }
  }
  return result;
}

async function* readLines(texts: AsyncIterable<string>): AsyncGenerator<[number, Line]> {
  let number = 0;
  for await (const text of texts) {
    number++;
    if (text.trim() === "") continue;
    let line: Line;
    try {
      line = parse(Line, JSON.parse(text.trim()));
    } catch (error) {
      throw badLine(number, error instanceof SyntaxError ? "it is not JSON." : messageOf(error));
    }
    yield [number, line];
  }
}

async function checkExport(
  texts: AsyncIterable<string>,
  progress: (what: string) => void,
): Promise<void> {
  const counts = { players: 0, runs: 0 };
  let previous: Line | undefined;
  let player: Player | undefined;

  const faultIn = (line: Line): string | undefined => {
    if (previous?.type === "end") return "it comes after the end line.";
    if ((line.type === "slow-burn") !== !previous) return "an export has one header, at its top.";
    if (line.type === "player") {
      counts.players++;
      player = line;
      // What a decoder leaves of a file that was saved in a legacy encoding.
      if (line.name.includes("\ufffd")) return "the name is garbled. Save the file as UTF-8.";
    }
    if (line.type === "run") {
      counts.runs++;
      if (line.playerId !== player?.id) return "a run must follow its own player's line.";
      return faultInRun(line);
    }
    if (line.type === "end" && (line.players !== counts.players || line.runs !== counts.runs)) {
      return `it counts ${line.players} players and ${line.runs} runs, ` +
        `and the file has ${counts.players} and ${counts.runs}.`;
    }
  };

  let last = 0;
  for await (const [number, line] of readLines(texts)) {
    progress("lines checked");
    const fault = faultIn(line);
    if (fault) throw badLine(number, fault);
    [last, previous] = [number, line];
  }
  if (previous?.type !== "end") throw badLine(last + 1, "the file is cut short: no end line.");
}

function badLine(number: number, fault: string): Error {
  return new Error(`Line ${number}: ${fault} Nothing was changed.`);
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
