// Runs a bot heat in the host's browser. All that has been done is on the server, so any tab can
// carry on from where another stopped.

import { type Signal, signal } from "@preact/signals";
import type { GameId } from "../../game/registry.ts";
import type { AnswerOf, EndpointName, RequestOf } from "../../protocol/endpoints/all.ts";
import { apiPath } from "../../protocol/paths.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { messageOf } from "../../protocol/problem.ts";
import type { RoundsRun, Tournament } from "../../protocol/tournaments.ts";
import { call, UNANSWERED } from "../net/call.ts";
import type { RequestQueue } from "../net/requests.ts";
import { withRetries } from "../net/retry.ts";
import { type Code, explainedText } from "../pilot/languages.ts";
import type { FlightRequest } from "../pilot/reporter.ts";
import type { Flown, Sandbox } from "../pilot/sandbox.ts";
import type { Platform } from "../platform.ts";
import { PILOTS, Saved } from "../saved.ts";

/** The server takes 128 KiB in a request, and the longest round is about 75 KB. */
const BATCH_LENGTH = 50_000;
/** A closed tab loses no more work than this. */
const BATCH_MS = 3000;
const MAX_RESTARTS = 5;
const PILOT = "/api/rooms/{code}/heats/{heat}/bots/{member}";
const UNDER_WAY = `${PILOTS}under-way`;
/** A pilot is forgiven one crash of the page, which may have been a power cut. */
const DEATHS_ALLOWED = 1;
const KILLED_PAGE = "It crashed the host's page twice, most likely by filling the memory.";

/** A pilot that has hung at the very start of so many rounds, twice each, and has played none, is not tried again. */
const HOPELESS_AFTER = 2;
const NEVER_ANSWERS =
  "It was not run, since it gave no answer at all in the rounds before. Look for a loop that never ends.";

type RoundRun = RoundsRun["rounds"][number];

/** The member has left, or has another pilot now. The next look at the heat shows which. */
class Outdated extends Error {}

export class TournamentRunner {
  readonly progress: Signal<
    { heat: number; done: number; total: number; name: string } | undefined
  > = signal();
  private saved: Saved;
  private stopper = new AbortController();

  /** Each sandbox flies one round at a time. */
  constructor(
    private platform: Platform,
    private sandboxes: Sandbox[],
    private requests: RequestQueue,
    private code: string,
  ) {
    this.saved = new Saved(platform);
  }

  async run(heat: number): Promise<void> {
    if (this.progress.value) return;
    this.stopper = new AbortController();
    this.progress.value = { heat, done: 0, total: 1, name: "" };
    try {
      let restarts = 0;
      while (await this.runWhatIsLeft(heat)) {
        if (++restarts > MAX_RESTARTS) throw new Error("The room keeps changing.");
      }
      this.requests.tell(`Heat ${heat} has been run, and its results are in.`);
    } catch (error) {
      const cause = this.stopper.signal.aborted ? "The tournament is paused." : messageOf(error);
      this.requests.refuse(
        `${cause} What has been run is kept, and Run the tournament carries on.`,
      );
    } finally {
      this.stop();
      for (const sandbox of this.sandboxes) sandbox.close();
      this.progress.value = undefined;
    }
  }

  /** Stops the tournament. Call it on leaving the page too, or that would count as a crash. */
  stop(): void {
    if (this.progress.value) this.saved.remove(UNDER_WAY);
    this.stopper.abort();
  }

  /** Returns whether any rounds were left to run. */
  private async runWhatIsLeft(heat: number): Promise<boolean> {
    const tournament = await this.call("GET /api/rooms/{code}/heats/{heat}/bots", {
      code: this.code,
      heat,
    });
    const { handIns, seeds } = tournament;
    if (!seeds) throw new Error("That heat has not closed yet.");
    const done = handIns.reduce((sum, { roundsRun }) => sum + roundsRun.length, 0);
    const total = handIns.length * seeds.length;
    this.progress.value = { heat, done, total, name: "" };
    for (const { member, name, roundsRun } of handIns) {
      const left = seeds.map((_, i) => i + 1).filter((round) => !roundsRun.includes(round));
      if (left.length === 0) continue;
      this.progress.value = { ...this.progress.value, name };
      await this.runPilot(tournament, member, left).catch((error) => {
        if (!(error instanceof Outdated)) throw error;
      });
    }
    return done < total;
  }

  private async runPilot(tournament: Tournament, member: string, left: number[]): Promise<void> {
    const pilot = { code: this.code, heat: tournament.heat, member };
    const { handedInAt, ...code } = await this.call(`GET ${PILOT}`, pilot);
    const path = apiPath(`GET ${PILOT}`, pilot);
    const found = Object(this.saved.read(UNDER_WAY));
    const deaths = found.path === path ? found.deaths + 1 : 0;
    this.saved.write(UNDER_WAY, { path, deaths });
    const rounds: RoundRun[] = [];
    let sentAt = this.platform.frameNow();
    const flights = deaths > DEATHS_ALLOWED
      ? left.map((round) => ({ round, inputs: [], error: KILLED_PAGE }))
      : this.flights(tournament, code, left);
    for await (const flown of flights) {
      rounds.push(flown);
      this.progress.value = { ...this.progress.value!, done: this.progress.value!.done + 1 };
      const isDue = JSON.stringify(rounds).length > BATCH_LENGTH ||
        this.platform.frameNow() - sentAt > BATCH_MS;
      if (!isDue && flown.round !== left.at(-1)) continue;
      await this.call(`POST ${PILOT}`, {
        ...pilot,
        body: { handedInAt, rounds: rounds.splice(0) },
      });
      sentAt = this.platform.frameNow();
    }
    this.saved.remove(UNDER_WAY);
  }

  /**
   * A pilot's rounds are flown side by side. One that overruns is flown once more, alone, since its
   * neighbour or another program may have taken the time, or have brought the sandbox down.
   */
  private async *flights(
    tournament: Tournament,
    code: Code,
    rounds: number[],
  ): AsyncGenerator<RoundRun> {
    const fly = (round: number, lane = 0): Promise<Flown> =>
      this.sandboxes[lane].fly(
        code.language,
        requestFor(tournament, code.source, round),
        this.stopper.signal,
      );
    let [lanes, hangs] = [this.sandboxes.length, 0];
    for (const left = [...rounds]; left.length > 0;) {
      if (hangs >= HOPELESS_AFTER && hangs === rounds.length - left.length) {
        return yield* left.map((round) => ({
          round,
          inputs: [],
          error: NEVER_ANSWERS,
          lastTick: 0,
        }));
      }
      const together = left.splice(0, lanes);
      const tries = await Promise.all(together.map((round, i) => fly(round, i).catch(() => {})));
      for (const [i, first] of tries.entries()) {
        // A crash takes the other lane with it.
        if (!first || first.overran === "memory") lanes = 1;
        const { inputs, tick, pilotError, overran } = first && !first.overran
          ? first
          : await fly(together[i]);
        if (overran === "silent" && tick === 0) hangs++;
        const error = pilotError &&
          explainedText(tournament.game as GameId, code, pilotError).slice(
            0,
            PILOT_LIMITS.errorLength,
          );
        yield { round: together[i], inputs, ...error && { error, lastTick: tick } };
      }
    }
  }

  /** Calls the API, and retries through a rate limit or a short outage. */
  private async call<Name extends EndpointName>(
    name: Name,
    request: RequestOf<Name>,
  ): Promise<AnswerOf<Name>> {
    const { value, refusal, reason = UNANSWERED } = await withRetries(this.platform, () => {
      this.stopper.signal.throwIfAborted();
      return call(this.platform, name, request);
    });
    if (value) return value;
    throw refusal?.status === 404 || refusal?.status === 409
      ? new Outdated(reason)
      : new Error(reason);
  }
}

function requestFor(tournament: Tournament, source: string, round: number): FlightRequest {
  const { game, rulesVersion, mode, settings, level, seeds } = tournament;
  return { source, game, rulesVersion, round: { mode, seed: seeds![round - 1], settings, level } };
}
