import type { RankedMode } from "../game/modes.ts";
import type { Inputs } from "../game/replay.ts";
import type { Score } from "../game/score.ts";
import { tagOf } from "./names.ts";
import { Problem } from "../protocol/problem.ts";
import { keys, type Player, type Run, unpackInputs } from "./records.ts";
import type { Store } from "./store.ts";

export const RUN_ID_PATTERN = /^[0-9a-f]{20}$/;

/** A run as anyone may see it: enough to replay it. */
export interface PublicRun {
  runId: string;
  game: string;
  mode: RankedMode;
  date?: string;
  seed: number;
  rulesVersion: number;
  inputs: Inputs;
  name: string;
  tag: string;
  score: Score;
  at: string;
}

export function publish(run: Run, name: string): PublicRun {
  const { id, playerId, inputs, at, ...rest } = run;
  const tag = tagOf(playerId);
  return {
    runId: id,
    ...rest,
    inputs: unpackInputs(inputs),
    name,
    tag,
    at: new Date(at).toISOString(),
  };
}

export async function findRun(store: Store, id: string): Promise<PublicRun | undefined> {
  const run = RUN_ID_PATTERN.test(id) && (await store.get<Run>(keys.run(id))).value;
  const player = run && (await store.get<Player>(keys.player(run.playerId))).value;
  return run && player ? publish(run, player.name) : undefined;
}

export async function readRun(store: Store, id: string): Promise<PublicRun> {
  const run = await findRun(store, id);
  if (run) return run;
  throw new Problem("not-found", "There is no such run. Its player may have erased it.");
}
