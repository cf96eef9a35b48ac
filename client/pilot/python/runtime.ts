// Runs pilots that are written in Python, for the sandbox and the command alike.

import { chanceOf, clockOf } from "../chance.ts";
import { NO_PILOT, type PilotError, pilotErrorOf } from "../errors.ts";
import type { Flight } from "../flight.ts";
import bridgeSource from "./bridge.py" with { type: "text" };
import { Bridge } from "./bridge.ts";
import { kitCalls } from "./calls.ts";
import { Machine, type PythonFiles, type Surroundings } from "./machine.ts";
import runnerSource from "./runner.py" with { type: "text" };
import kitSource from "./slow_burn.py" with { type: "text" };

const MODULES = { _bridge: bridgeSource, slow_burn: kitSource, _runner: runnerSource };
const START = `
import sys, types
for name, source in ${JSON.stringify(Object.entries(MODULES))}:
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, "exec"), vars(module))
import _runner
_runner.prepare()`;

const MAX_LINE_LENGTH = 10_000;
const decoder = new TextDecoder();

export interface PythonParts extends PythonFiles {
  /** The memory of a Python that has started. With it, another starts twenty times sooner. */
  image?: Uint8Array;
}

export class Python {
  private constructor(private machine: Machine, readonly image: Uint8Array) {}

  static async start({ image, ...files }: PythonParts): Promise<Python> {
    const still = { now: () => 0, random: () => 0, print() {}, ...answering({}) };
    const machine = await Machine.of(files, still);
    return new Python(machine, image ?? machine.makeImage(START));
  }

  /** Loads a pilot, and flies it if there is a `flight`. Returns the game that its code names. */
  run(
    source: string,
    log: (line: string) => void,
    flight?: Flight,
  ): { game?: string; pilotError?: PilotError } {
    const lines = new Lines(log);
    let [game, pilotError, isFlying]: [string?, PilotError?, boolean?] = [];
    const nextView = () => flight && !flight.isOver ? flight.view() : undefined;
    const fail = (error: unknown, line?: number) =>
      pilotError = isFlying
        ? flight!.pilotErrorOf(error, () => ({ line }))
        : pilotErrorOf("It cannot be loaded", error, () => ({ line }));
    const calls = {
      source: () => source,
      loaded(hasPilot: boolean, named?: string) {
        game = named && String(named);
        pilotError = hasPilot ? flight?.wrongGame(game) : NO_PILOT;
        isFlying = !!flight && !pilotError;
        return isFlying ? nextView() : undefined;
      },
      press(buttons: unknown) {
        lines.flush();
        flight!.press(buttons);
        return nextView();
      },
      returned: (shown: string) => void (pilotError = flight!.wrongAnswer(String(shown))),
      error: (name: string, message: string, line?: number) =>
        void fail(Object.assign(new Error(message), { name }), Number(line) || undefined),
    };
    try {
      this.machine.runFrom(this.image, "_runner.fly()", {
        now: flight ? clockOf(flight) : () => 0,
        random: flight ? chanceOf(flight) : () => 0,
        print: (bytes) => lines.add(decoder.decode(bytes)),
        ...answering(calls),
      });
    } catch (error) {
      fail(error);
    }
    lines.flush();
    if (flight && !flight.isOver && !pilotError) fail(new Error("Python has stopped."));
    return { game, pilotError };
  }
}

function answering(own: Record<string, CallableFunction>): Pick<Surroundings, "answer"> {
  const bridge = new Bridge();
  const calls = new Map([...kitCalls(bridge), ...Object.entries(own)]);
  return { answer: (request) => bridge.answer(calls, request) };
}

/** Gathers what is printed into lines. */
class Lines {
  private unfinished = "";

  constructor(private log: (line: string) => void) {}

  add(text: string): void {
    const lines = (this.unfinished + text).split("\n");
    this.unfinished = lines.pop()!.slice(0, MAX_LINE_LENGTH);
    for (const line of lines) this.log(line);
  }

  flush(): void {
    if (this.unfinished) this.add("\n");
  }
}
