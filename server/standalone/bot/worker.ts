// Runs someone's pilot on a thread of its own, so that one which hangs can be stopped.

import type { Round } from "../../../game/game.ts";
import type { BotPilot } from "../../../game/kit.ts";
import { findGame } from "../../../game/registry.ts";
import { advance, begin, type Inputs } from "../../../game/replay.ts";
import type { Score } from "../../../game/score.ts";

export type Order = { file: string } | { game: string; round: Round };

export interface Answer {
  fault?: string;
  /** The game that a file says it is for. */
  game?: string;
  inputs?: Inputs;
  score?: Score;
}

const ALL_BUTTONS = 15;

let pilot: BotPilot;
let file = "";

/** The message, and the place in the pilot's own file that it came from. */
function faultOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const line = [file, decodeURI(file)]
    .map((name) => error.stack?.split(`${name}:`)[1]?.match(/^\d+/)).find(Boolean);
  return `${error.message.split("\n")[0]}${line ? ` (line ${line})` : ""}`;
}

async function load(): Promise<Answer> {
  try {
    const exported = await import(file);
    pilot = exported.default ?? exported.pilot;
    if (typeof pilot === "function") return { game: exported.game?.id ?? exported.game };
    return { fault: "It exports no pilot. Write: export default function pilot(state) { … }" };
  } catch (error) {
    return { fault: `It cannot be loaded: ${faultOf(error)}` };
  }
}

function play(id: string, round: Round): Answer {
  const play = begin(findGame(id)!, round);
  const memory = {};
  const stop = (what: string) => ({
    inputs: play.inputs,
    fault: `At tick ${play.state.tick} the pilot ${what}`,
  });
  try {
    while (!play.outcome) {
      const buttons = pilot(play.state, memory);
      if (!Number.isInteger(buttons) || buttons < 0 || buttons > ALL_BUTTONS) {
        return stop(
          `returned ${Deno.inspect(buttons)}. Return buttons, such as UP | LEFT, or 0 for none.`,
        );
      }
      advance(play, () => buttons);
    }
  } catch (error) {
    return stop(`threw: ${faultOf(error)}`);
  }
  return { inputs: play.inputs, score: play.outcome.score };
}

addEventListener("message", async ({ data }: MessageEvent<Order>) => {
  if ("file" in data) file = data.file;
  postMessage("file" in data ? await load() : play(data.game, data.round));
});
