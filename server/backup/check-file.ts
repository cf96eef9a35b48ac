// Checks a backup file before a restore, and changes nothing.

import { isOfItsHeat } from "../rooms/heats/heats.ts";
import { checkLine, type Designs, type Line, LineCounts, type LineOf } from "./lines.ts";
import type { OnProgress } from "./progress.ts";
import { hasNoBadByte, linesOf } from "./text-lines.ts";

/** Gives the file's bytes from its start, each time that it is called. */
export type Open = () => AsyncIterable<Uint8Array>;

export interface LineFault {
  number: number;
  text: string;
  /** Whether the line can still be restored, because only its position or a name in it is wrong. */
  usable?: boolean;
}

export async function* numberedLines(open: Open): AsyncGenerator<[number, string]> {
  let number = 0;
  for await (const text of linesOf(open())) {
    number++;
    if (text.trim() !== "") yield [number, text];
  }
}

export async function* faultsInFile(open: Open, progress: OnProgress): AsyncGenerator<LineFault> {
  const order = new LineOrder();
  const designs: Designs = new Map();
  let isSound: Promise<boolean> | undefined;
  let last = 0;
  for await (const [number, text] of numberedLines(open)) {
    progress("lines checked");
    last = number;
    const { line, fault } = checkLine(text, designs);
    const misplaced = line && order.take(line);
    if (fault) yield { number, text: fault };
    else if (misplaced) yield { number, text: misplaced, usable: true };
    // U+FFFD marks a bad byte, unless the file has no bad byte and so someone typed it.
    else if (text.includes("\ufffd") && !await (isSound ??= hasNoBadByte(open()))) {
      yield { number, text: "the name is garbled. Save the file as UTF-8.", usable: true };
    }
  }
  if (!order.hasEnded) yield { number: last + 1, text: "the file is cut short: no end line." };
}

/** Follows the lines of a file, and says when one is out of place. */
class LineOrder {
  private counts = new LineCounts();
  private latest: { [Type in Line["type"]]?: LineOf<Type> } = {};

  get hasEnded(): boolean {
    return !!this.latest.end;
  }

  take(line: Line): string | undefined {
    const fault = this.faultIn(line);
    this.counts.add(line.type);
    Object.assign(this.latest, { [line.type]: line });
    return fault;
  }

  private faultIn(line: Line): string | undefined {
    const { player, room, member, end } = this.latest;
    const isFirst = Object.keys(this.latest).length === 0;
    if (end) return "it comes after the end line.";
    if ((line.type === "slow-burn") !== isFirst) return "an export has one header, at its top.";
    if (line.type === "run" && line.playerId !== player?.id) {
      return "a run must follow its own player's line.";
    }
    if (line.type === "end") return this.faultInCounts(line);
    if (line.type === "room" || !("code" in line)) return undefined;
    if (line.code !== room?.code) return "it must follow its own room's line.";
    if (line.type === "member" || line.type === "departure" || line.type === "task") {
      return undefined;
    }
    if (line.type === "final" || line.type === "crew") {
      const isKnown = room.heats.some(({ heat }) => heat === line.heat);
      return isKnown ? undefined : "the result is not of any heat of its room.";
    }
    const what = line.type === "room-run" ? "run" : line.type;
    if (line.member !== member?.id) return `a ${what} must follow its own member's line.`;
    return line.type === "review" || isOfItsHeat(room, line)
      ? undefined
      : `the ${what} is not of any heat of its room.`;
  }

  private faultInCounts({ players, runs, others = 0 }: LineOf<"end">): string | undefined {
    const found = this.counts.totals;
    if (players !== found.players || runs !== found.runs) {
      return `it counts ${players} players and ${runs} runs, ` +
        `and the file has ${found.players} and ${found.runs}.`;
    }
    if (others === found.others) return undefined;
    return `it counts ${others} other records, and the file has ${found.others}.`;
  }
}
