import type { Move } from "../../../game/together/moves.ts";
import type { LiveNews } from "../../../protocol/live.ts";

/** A round's moves, in the order in which they were heard. Columns take far less memory than rows. */
export class MoveLog {
  private times: number[] = [];
  private members: string[] = [];
  private moves: Move[] = [];

  get length(): number {
    return this.moves.length;
  }

  add(at: number, member: string, move: Move): void {
    this.times.push(at);
    this.members.push(member);
    this.moves.push(move);
  }

  from(index: number): LiveNews["moves"] {
    return this.moves.slice(index).map(([tick, code], i) => [this.members[index + i], tick, code]);
  }

  since(time: number): LiveNews["moves"] {
    return this.from(this.times.findLastIndex((at) => at < time) + 1);
  }
}
