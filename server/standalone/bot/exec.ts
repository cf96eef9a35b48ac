// A pilot in any language: a line of JSON in for each tick, and a line with the buttons out.

import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { errorText, Misstep, type PilotError } from "../../../client/pilot/errors.ts";
import { Flight, type FlightPlan } from "../../../client/pilot/flight.ts";
import type { GameState } from "../../../game/game.ts";
import { type Pilot, tooSlow } from "./pilot.ts";
import type { Answer } from "./worker.ts";

const SILENT_HINT = "It must print one line for each line that it reads, and flush it at once.";
const BUTTONS_HINT = "Add up the buttons: up is 1, right 2, down 4 and left 8.";
const NUMBER_HINT = "Print only the buttons' number, and anything else to standard error.";
/** These miss a program in a process group of its own, so they have to be passed on. */
const ENDINGS: Deno.Signal[] = Deno.build.os === "windows" ? [] : ["SIGINT", "SIGHUP", "SIGTERM"];

/**
 * A state as a line of JSON. `due` and `origins` are left out: only stepping a state needs them,
 * and they would treble each line.
 */
function lineOf(game: string, state: GameState): string {
  const fields = Object.keys(state).filter((name) => name !== "due" && name !== "origins")
    .map((name) => [name, Object(state)[name]])
    .map(([name, part]) => [name, part instanceof Uint8Array ? Array.from(part) : part]);
  return `${JSON.stringify({ game, ...Object.fromEntries(fields) })}\n`;
}

export class PilotProgram implements Pilot {
  stopped = false;
  private child?: ChildProcess;

  constructor(private command: string, private folder: string, private seconds: number) {}

  /** The program is started anew for each round, and is given the fair view. */
  async fly(plan: FlightPlan): Promise<Answer> {
    const flight = new Flight(plan, true);
    for (const signal of ENDINGS) Deno.addSignalListener(signal, this.quit);
    const child = this.child = spawn(this.command, {
      shell: true,
      cwd: this.folder,
      stdio: ["pipe", "pipe", "inherit"],
      // A process group of its own lets the program be killed together with its shell.
      detached: Deno.build.os !== "windows",
    });
    // Write errors are ignored, since the end of its output shows that a program has exited.
    child.stdin.on("error", () => {});
    const reader = createInterface({ input: child.stdout });
    const lines = reader[Symbol.asyncIterator]();
    let isLate = false;
    const timer = setTimeout(() => (isLate = true, reader.close()), this.seconds * 1000);
    try {
      while (!flight.isOver) {
        child.stdin.write(lineOf(plan.game, flight.view()));
        const { done, value: line } = await lines.next();
        this.stopped = !!done || isLate;
        if (isLate) {
          return {
            inputs: flight.play.inputs,
            pilotError: { text: tooSlow(this.seconds), hint: SILENT_HINT },
          };
        }
        if (done) throw new Misstep("ended without an answer.", SILENT_HINT);
        if (!/^\s*\d+\s*$/.test(line)) {
          throw new Misstep(`printed ${JSON.stringify(line.slice(0, 60))}.`, NUMBER_HINT);
        }
        flight.press(Number(line));
      }
      return { inputs: flight.play.inputs, score: flight.play.outcome!.score };
    } catch (error) {
      return { inputs: flight.play.inputs, pilotError: flight.pilotErrorOf(error) };
    } finally {
      clearTimeout(timer);
      this[Symbol.dispose]();
    }
  }

  explain(_game: string, error: PilotError): string {
    return errorText({ ...error, hint: error.hint ?? BUTTONS_HINT });
  }

  private quit = (): void => {
    this[Symbol.dispose]();
    Deno.exit(130);
  };

  [Symbol.dispose](): void {
    for (const signal of ENDINGS) Deno.removeSignalListener(signal, this.quit);
    const { pid, stdin } = this.child ?? {};
    this.child = undefined;
    stdin?.destroy();
    try {
      if (pid) Deno.kill(Deno.build.os === "windows" ? pid : -pid, "SIGKILL");
    } catch { /* It has ended by itself. */ }
  }
}
