// A bot heat after its close. The host's browser runs the pilots, and each round is replayed here.

import { botPlay } from "../../../game/bots.ts";
import { whyNoScore } from "../../../game/failure.ts";
import type { Round } from "../../../game/game.ts";
import type { Score } from "../../../game/ranking.ts";
import { replay } from "../../../game/replay.ts";
import { SKILLS } from "../../../game/skill.ts";
import { isNoFinish, stageOf } from "../../../protocol/heats.ts";
import { malformed, Problem } from "../../../protocol/problem.ts";
import type { RoundsRun, Tournament } from "../../../protocol/tournaments.ts";
import type { Caller } from "../../identity/actor.ts";
import { courseOfRun } from "../../runs/courses.ts";
import { packInputs } from "../../runs/packed-inputs.ts";
import { BoundedMap } from "../../store/bounded-map.ts";
import { randomHex } from "../../store/digest.ts";
import { inSlice } from "../../store/slices.ts";
import type { Store } from "../../store/store.ts";
import { levelOfHeat } from "../heats/heats.ts";
import { addRoomRuns } from "../heats/runs.ts";
import { asHost } from "../hosting.ts";
import { type BotHeat, type Heat, type RoomRun, seedOfRound, withoutBlanks } from "../records.ts";
import { graderFor, membersOf } from "../results/results.ts";
import { type Rooms, seatWithId } from "../rooms.ts";
import type { Snapshot } from "../snapshot.ts";
import { planOf } from "../views/view.ts";
import { botHeatNumbered } from "./hand-ins.ts";

const MAX_REMEMBERED_GROUNDS = 1000;

/** The shipped bots' scores by ground. A ground takes up to 0.1 s, and every member needs it. */
const shippedScores = new BoundedMap<string, (Score | undefined)[]>(MAX_REMEMBERED_GROUNDS);

export async function tournamentOf(
  store: Store,
  snapshot: Snapshot,
  heat: BotHeat,
): Promise<Tournament> {
  const isClosed = stageOf(heat, store.now()) === "closed";
  const level = await levelOfHeat(store, heat);
  const handIns = handInsOf(snapshot, heat);
  const seeds = Array.from({ length: heat.rounds }, (_, i) => seedOfRound(heat, i + 1));
  return { ...planOf(heat), ...isClosed && { seeds, level }, handIns };
}

/** The pilots handed in for a heat, except banned members'. */
export function handInsOf(snapshot: Snapshot, { heat }: Heat): Tournament["handIns"] {
  return membersOf(snapshot).flatMap(({ id: member, name, results, banned }) => {
    const bot = results[heat]?.bot;
    if (!bot || banned) return [];
    const handedInAt = new Date(bot.handedInAt).toISOString();
    return { member, name, handedInAt, roundsRun: Object.keys(bot.rounds).map(Number) };
  });
}

/** Replays and saves a pilot's rounds. A round's first result stands, so repeats change nothing. */
export async function keepRounds(
  rooms: Rooms,
  caller: Caller,
  known: Snapshot,
  { heat: number, member }: Record<string, string>,
  { handedInAt: written, rounds }: RoundsRun,
  payForGround: () => void,
): Promise<void> {
  const { code } = known.room;
  const heat = botHeatNumbered(known.room, number);
  const handedInAt = Date.parse(written);
  if (stageOf(heat, rooms.store.now()) !== "closed") {
    throw new Problem("wrong-stage", "That heat has not closed. End it first.");
  }
  if (rounds.some(({ round }) => round > heat.rounds)) {
    throw malformed("rounds", { expected: `rounds from 1 to ${heat.rounds}` });
  }
  const level = await levelOfHeat(rooms.store, heat);
  const judged: Omit<RoomRun, "at">[] = [];
  for (const sent of new Map(rounds.map((sent) => [sent.round, sent])).values()) {
    const { game, mode, rulesVersion, settings } = heat;
    const seed = seedOfRound(heat, sent.round);
    const { inputs, score, ...verdict } = await inSlice(() =>
      judge(heat, { mode, seed, settings, level }, sent, payForGround)
    );
    const id = randomHex(10);
    const tournament = withoutBlanks({ round: sent.round, handedInAt, ...verdict });
    const dealt = withoutBlanks({ game, mode, rulesVersion, seed, settings });
    judged.push({ ...dealt, id, inputs, score, code, heat: heat.heat, member, tournament });
  }
  await rooms.store.transact(asHost(caller, code), async (tx) => {
    const seat = seatWithId(await rooms.readAfterJobs(tx, code), member);
    if (seat.value.banned) {
      throw new Problem("wrong-stage", "That member is banned from this site.");
    }
    const bot = seat.value.results[heat.heat]?.bot;
    if (bot?.handedInAt !== handedInAt) {
      throw new Problem(
        "wrong-stage",
        "That is not the pilot that the server holds. Run it again.",
      );
    }
    const runs = judged.filter(({ tournament }) => !bot.rounds[tournament!.round]);
    if (runs.length > 0) addRoomRuns(tx, seat, runs.map((run) => ({ ...run, at: tx.now })));
  });
}

function judge(
  heat: Heat,
  round: Round,
  sent: RoundsRun["rounds"][number],
  payForGround: () => void,
) {
  const { game } = courseOfRun(heat);
  const play = replay(game, round, sent.inputs);
  const { outcome: { score }, inputs: played } = play;
  const inputs = packInputs(played);
  const zeros = Object.fromEntries(game.rankings.map(({ field }) => [field, 0]));
  if (sent.error) {
    const lastTick = sent.lastTick && Math.min(sent.lastTick, play.state.tick);
    return { inputs, score: zeros, matched: 0, error: sent.error.toWellFormed(), lastTick };
  }
  if (!score || isNoFinish(played)) {
    return {
      inputs,
      score: zeros,
      matched: 0,
      failure: whyNoScore(play) ?? "No button was pressed.",
    };
  }
  const ground = JSON.stringify([
    game.id,
    game.rulesVersion,
    round.mode,
    round.seed,
    round.settings,
  ]);
  if (!shippedScores.has(ground)) {
    payForGround();
    shippedScores.set(
      ground,
      Object.values(SKILLS).map((skill) => botPlay(game, round, skill).outcome.score),
    );
  }
  const grade = graderFor(heat);
  const matched = shippedScores.get(ground)!
    .reduce(
      (bits, theirs, i) => !theirs || grade(score) <= grade(theirs) ? bits | 1 << i : bits,
      0,
    );
  return { inputs, score, matched };
}
