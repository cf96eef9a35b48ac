// What a pilot has logged and drawn, tick by tick, up to a limit.

import type { Stroke } from "../../game/drawing.ts";
import { describe } from "./describe.ts";

const MAX_LINE_LENGTH = 400;
export const MAX_NOTES = {
  logs: { inTick: 50, inRound: 20_000 },
  strokes: { inTick: 500, inRound: 100_000 },
};

export interface Notes {
  logs: { tick: number; text: string }[];
  strokes: ({ tick: number } & Stroke)[];
  /** Whether some notes were dropped for being over the limit. */
  isFlooded: boolean;
}

export function noNotes(): Notes {
  return { logs: [], strokes: [], isFlooded: false };
}

export class Notebook {
  private unsent = noNotes();
  private counts = {
    logs: { tick: 0, inTick: 0, inRound: 0 },
    strokes: { tick: 0, inTick: 0, inRound: 0 },
  };

  constructor(private tick: () => number) {}

  /** Returns whether there was room for it. */
  log(values: unknown[]): boolean {
    if (!this.hasRoom("logs")) return false;
    const text = values.map((value) => typeof value === "string" ? value : describe(value)).join(
      " ",
    );
    const isLong = text.length > MAX_LINE_LENGTH;
    this.unsent.logs.push({
      tick: this.tick(),
      text: isLong ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text,
    });
    return true;
  }

  draw({ ends, colour }: Stroke): void {
    if (!ends.every(Number.isFinite)) throw new TypeError(`It cannot draw at ${describe(ends)}.`);
    if (!this.hasRoom("strokes")) return;
    const isColour = typeof colour === "string" && /^#?\w{1,20}$/.test(colour);
    this.unsent.strokes.push({ tick: this.tick(), ends, colour: isColour ? colour : "yellow" });
  }

  /** Returns the notes made since the last call. */
  take(): Notes {
    const notes = this.unsent;
    this.unsent = noNotes();
    return notes;
  }

  private hasRoom(kind: keyof typeof MAX_NOTES): boolean {
    const [count, most, tick] = [this.counts[kind], MAX_NOTES[kind], this.tick()];
    if (count.tick !== tick) Object.assign(count, { tick, inTick: 0 });
    const fits = ++count.inTick <= most.inTick && ++count.inRound <= most.inRound;
    this.unsent.isFlooded ||= !fits;
    return fits;
  }
}
