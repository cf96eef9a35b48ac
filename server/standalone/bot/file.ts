// A pilot in a file. It runs on a thread of its own, so that one which hangs can be stopped.

import { pathToFileURL } from "node:url";
import type { PilotError } from "../../../client/pilot/errors.ts";
import type { FlightPlan } from "../../../client/pilot/flight.ts";
import { type Code, explainedText } from "../../../client/pilot/languages.ts";
import { codeInFile } from "../../../client/pilot/pilot-file.ts";
import type { PythonFiles } from "../../../client/pilot/python/machine.ts";
import { GAME_IDS, type GameId } from "../../../game/registry.ts";
import { languageOfFile, USUAL_LANGUAGE } from "../../../protocol/pilots.ts";
import { PYTHON_URLS } from "../../http/features/sandbox.ts";
import { bytesOf } from "../assets.ts";
import type { Program } from "../program.ts";
import { type Pilot, tooSlow } from "./pilot.ts";
import type { Answer, WorkerRequest } from "./worker.ts";

const PYTHON_START_SECONDS = 120;

export class PilotFile implements Pilot {
  stopped = false;
  /** Python is only ever given a copy of the state. */
  readonly isFair: boolean;
  private code: Code;
  private worker?: Worker;
  private module?: string;

  constructor(
    private program: Program,
    private path: string,
    private seconds: number,
    isFair: boolean,
  ) {
    this.code = { source: "", language: languageOfFile(path) ?? USUAL_LANGUAGE };
    this.isFair = isFair || this.isPython;
  }

  /** Returns the game that the file names, if it names one. */
  async load(): Promise<string | undefined> {
    if (!(await Deno.stat(this.path).catch(() => undefined))?.isFile) {
      throw new Error(`There is no file ${this.path}.`);
    }
    const opened = await codeInFile(new Blob([await Deno.readFile(this.path)]));
    if (typeof opened === "string") throw new Error(`${this.path}: ${opened}`);
    const { source } = Object.assign(this.code, opened);
    if (this.isPython) await this.send(this.pythonFiles(), PYTHON_START_SECONDS);
    // The arcade gives out pilots as .txt, which Deno does not import.
    else if (/\.txt$/i.test(this.path)) {
      const copy = this.module = await Deno.makeTempFile({ suffix: ".js" });
      addEventListener("unload", () => Deno.removeSync(copy));
      await Deno.writeTextFile(copy, source);
    }
    const { pilotError, game } = await this.ask();
    if (!pilotError) return game;
    // Code that does not load has not said its game, but its text may.
    const named = GAME_IDS.find((id) => new RegExp(`\\b${id}\\b`).test(source)) ?? "lander";
    throw new Error(`${this.path}: ${this.explain(named, pilotError)}`);
  }

  fly(plan: FlightPlan): Promise<Answer> {
    // In a fair round, the file's own variables start anew too. Python sees to that itself.
    if (this.isFair && !this.isPython) this[Symbol.dispose]();
    return this.ask(plan);
  }

  explain(game: GameId, error: PilotError): string {
    return explainedText(game, this.code, error);
  }

  [Symbol.dispose](): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private get isPython(): boolean {
    return this.code.language === "python";
  }

  private pythonFiles(): PythonFiles {
    const files = this.program.pythonAssets();
    const { interpreter, library } = PYTHON_URLS;
    return { interpreter: bytesOf(files[interpreter]), library: bytesOf(files[library]) };
  }

  private ask(plan?: FlightPlan): Promise<Answer> {
    const file = pathToFileURL(this.module ?? this.path).href;
    return this.send({ file, source: this.code.source, plan, isFair: this.isFair }, this.seconds);
  }

  private send(message: WorkerRequest | PythonFiles, seconds: number): Promise<Answer> {
    const worker = this.worker ??= new Worker(this.program.pilotWorker, { type: "module" });
    return new Promise((resolve) => {
      const answer = (answer: Answer) => {
        clearTimeout(timer);
        resolve(answer);
      };
      const stop = (text: string) => {
        this.stopped = true;
        answer({ pilotError: { text } });
      };
      const timer = setTimeout(() => stop(tooSlow(seconds)), seconds * 1000);
      worker.onmessage = ({ data }) => answer(data);
      worker.onerror = (event) => {
        event.preventDefault();
        stop(`The code has an error outside a tick: ${event.message}`);
      };
      worker.postMessage(message);
    });
  }
}
