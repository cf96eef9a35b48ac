import { pathToFileURL } from "node:url";
import { errorText } from "../../../client/pilot/errors.ts";
import type { FlightPlan } from "../../../client/pilot/flight.ts";
import type { Course } from "../../../game/course.ts";
import { toMs } from "../../../game/game.ts";
import type { Score } from "../../../game/ranking.ts";
import { type Inputs, replay } from "../../../game/replay.ts";
import { sameScore } from "../../../game/score.ts";
import type { Answer, WorkerRequest } from "./worker.ts";

/** One round that a pilot has played. */
export interface Attempt {
  course: Course;
  seed: number;
  inputs: Inputs;
  /** How long it would take a person to play. */
  ms: number;
  score?: Score;
  /** Why the game gave no score. */
  failure?: string;
  /** What is wrong with the pilot itself. */
  pilotError?: string;
}

/** A file of JavaScript, or a program in any language. */
export interface Pilot extends Disposable {
  /** Whether the pilot has hung or died, after which it plays no more. */
  readonly stopped: boolean;
  fly(plan: FlightPlan): Promise<Answer>;
}

/** Plays one round. The score comes from a replay of its inputs, as it would on a server. */
export async function attempt(pilot: Pilot, course: Course, seed: number): Promise<Attempt> {
  const { game, mode } = course;
  const round = { mode, seed };
  const answer = await pilot.fly({ game: game.id, rulesVersion: game.rulesVersion, round });
  const { inputs = [], score: claimed } = answer;
  const { outcome, state } = replay(game, round, inputs);
  const played = { course, seed, inputs, ms: toMs(state.tick) };
  if (answer.pilotError) return { ...played, pilotError: errorText(answer.pilotError) };
  const agrees = claimed && outcome.score
    ? sameScore(game, claimed, outcome.score)
    : claimed === outcome.score;
  if (agrees) return { ...played, ...outcome };
  return {
    ...played,
    pilotError: "The pilot changed the state. Try moves on structuredClone(state).",
  };
}

export function tooSlow(seconds: number): string {
  return `The pilot was stopped after ${seconds} s. ` +
    "Look for a loop that never ends, or allow more with --seconds.";
}

export class PilotFile implements Pilot {
  stopped = false;
  private worker?: Worker;
  private module?: string;

  constructor(
    private script: URL,
    private path: string,
    private seconds: number,
    private isFair: boolean,
  ) {}

  /** Returns the game that the file names, if it names one. */
  async load(): Promise<string | undefined> {
    if (!(await Deno.stat(this.path).catch(() => undefined))?.isFile) {
      throw new Error(`There is no file ${this.path}.`);
    }
    // The arcade gives out pilots as .txt, which Deno does not import.
    if (/\.txt$/i.test(this.path)) {
      const copy = this.module = await Deno.makeTempFile({ suffix: ".js" });
      addEventListener("unload", () => Deno.removeSync(copy));
      await Deno.copyFile(this.path, copy);
    }
    const { pilotError, game } = await this.ask();
    if (pilotError) throw new Error(`${this.path}: ${errorText(pilotError)}`);
    return game;
  }

  fly(plan: FlightPlan): Promise<Answer> {
    // In a fair round, the file's own variables start anew too.
    if (this.isFair) this[Symbol.dispose]();
    return this.ask(plan);
  }

  [Symbol.dispose](): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private ask(plan?: FlightPlan): Promise<Answer> {
    const worker = this.worker ??= new Worker(this.script, { type: "module" });
    return new Promise((resolve) => {
      const answer = (answer: Answer) => {
        clearTimeout(timer);
        resolve(answer);
      };
      const stop = (text: string) => {
        this.stopped = true;
        answer({ pilotError: { text } });
      };
      const timer = setTimeout(() => stop(tooSlow(this.seconds)), this.seconds * 1000);
      worker.onmessage = ({ data }) => answer(data);
      worker.onerror = (event) => {
        event.preventDefault();
        stop(`The code has an error outside a tick: ${event.message}`);
      };
      const request: WorkerRequest = {
        file: pathToFileURL(this.module ?? this.path).href,
        plan,
        isFair: this.isFair,
      };
      worker.postMessage(request);
    });
  }
}
