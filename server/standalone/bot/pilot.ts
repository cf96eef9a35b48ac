import { pathToFileURL } from "node:url";
import type { Course } from "../../../game/course.ts";
import { toMs } from "../../../game/game.ts";
import { type Inputs, replay } from "../../../game/replay.ts";
import { sameScore, type Score } from "../../../game/score.ts";
import type { Answer, Order } from "./worker.ts";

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
  fault?: string;
}

export class PilotFile implements Disposable {
  /** Once it has hung or died, it plays no more. */
  stopped = false;
  private worker: Worker;

  constructor(script: URL, private path: string, private seconds: number) {
    this.worker = new Worker(script, { type: "module" });
  }

  /** Answers with the game that the file names, if it names one. */
  async load(): Promise<string | undefined> {
    if (!(await Deno.stat(this.path).catch(() => undefined))?.isFile) {
      throw new Error(`There is no file ${this.path}.`);
    }
    const { fault, game } = await this.ask({ file: pathToFileURL(this.path).href });
    if (fault) throw new Error(`${this.path}: ${fault}`);
    return game;
  }

  /** The score is that of a replay, as it would be on a server. */
  async play(course: Course, seed: number): Promise<Attempt> {
    const { game, mode } = course;
    const answer = await this.ask({ game: game.id, round: { mode, seed } });
    const { inputs = [], score: claimed } = answer;
    const { outcome, state } = replay(game, { mode, seed }, inputs);
    const played = { course, seed, inputs, ms: toMs(state.tick) };
    if (answer.fault) return { ...played, fault: answer.fault };
    const agrees = claimed && outcome.score
      ? sameScore(game, claimed, outcome.score)
      : claimed === outcome.score;
    if (agrees) return { ...played, ...outcome };
    return {
      ...played,
      fault: "The pilot changed the state. Try moves on structuredClone(state).",
    };
  }

  [Symbol.dispose](): void {
    this.worker.terminate();
  }

  private ask(order: Order): Promise<Answer> {
    return new Promise((resolve) => {
      const answer = (answer: Answer) => {
        clearTimeout(timer);
        resolve(answer);
      };
      const stop = (fault: string) => {
        this.stopped = true;
        answer({ fault });
      };
      const hung =
        `The pilot was stopped after ${this.seconds} s. Look for a loop that never ends, or allow more with --seconds.`;
      const timer = setTimeout(() => stop(hung), this.seconds * 1000);
      this.worker.onmessage = ({ data }) => answer(data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        stop(`The pilot threw outside a tick: ${event.message}`);
      };
      this.worker.postMessage(order);
    });
  }
}
