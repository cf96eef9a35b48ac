import type { Round } from "../../game/game.ts";
import type { BoardPage, PublicRun } from "../../protocol/responses.ts";
import { refOf, tagOf } from "../identity/names.ts";
import { type Player, playerKeys } from "../identity/records.ts";
import { findCourseOf } from "../runs/courses.ts";
import { faultInReplay } from "../runs/faults.ts";
import { unpackInputs } from "../runs/packed-inputs.ts";
import { RUN_ID_PATTERN } from "../runs/records.ts";
import type { Store } from "../store/store.ts";
import { boardKeys, type Run, type RunSummary } from "./records.ts";

/** Who scored what, and when, as anyone may see it. */
export function attribute(
  { id, playerId, score, at, bot }: RunSummary,
  name: string,
): Omit<BoardPage["entries"][number], "rank"> {
  return {
    name,
    tag: tagOf(playerId),
    playerRef: refOf(playerId),
    score,
    runId: id,
    at: new Date(at).toISOString(),
    ...bot && { bot },
  };
}

export function publish(run: Run, name: string): PublicRun {
  const { game, mode, date, seed, rulesVersion, unranked } = run;
  const inputs = unpackInputs(run.inputs);
  return {
    ...attribute(run, name),
    game,
    mode,
    date,
    seed,
    rulesVersion,
    inputs,
    ...unranked && { unranked },
  };
}

/** A hidden run, or a banned player's, is found only if `maySeeHidden` says so of its player. */
export async function findRun(
  store: Store,
  id: string,
  maySeeHidden?: (playerId: string) => Promise<boolean>,
): Promise<PublicRun | undefined> {
  if (!RUN_ID_PATTERN.test(id)) return undefined;
  const { value: run } = await store.get(boardKeys.run(id));
  if (!run) return undefined;
  const { value: player } = await store.get(playerKeys.player(run.playerId));
  if (!player || ((run.hidden || player.banned) && !await maySeeHidden?.(player.id))) {
    return undefined;
  }
  return publish({ ...run, bot: run.bot ?? player.bot }, player.name);
}

export function faultInRun(run: Run & Pick<Round, "level">): string | undefined {
  const course = findCourseOf(run);
  const isMisdated = course && (course.seeding === "dated") !== !!run.date;
  return isMisdated ? "daily runs, and no others, have a date." : faultInReplay(run);
}

/** A player's runs, the oldest first. `pay` is called for each before any is read. */
export async function downloadRuns(
  store: Store,
  { id: playerId, name }: Player,
  pay: (runs: number) => void,
): Promise<AsyncIterable<PublicRun>> {
  const played: { id: string; at: number }[] = [];
  for await (const { value } of store.scan(boardKeys.played(playerId))) {
    pay(1);
    played.push({ id: value.id, at: value.at });
  }
  return async function* () {
    const inOrder = played.sort((a, b) => a.at - b.at).map(({ id }) => boardKeys.run(id));
    for await (const run of store.each(inOrder)) if (run) yield publish(run, name);
  }();
}
