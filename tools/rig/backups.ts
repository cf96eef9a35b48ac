// Backups of any size, made without a server. Restoring one is the quick way to a large database.

import { botPlay } from "../../game/bots.ts";
import { lander } from "../../game/kit.ts";
import { designOf } from "../../game/modes.ts";
import { type Inputs, replay } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { addDays, dateOf } from "../../protocol/calendar.ts";
import { exportLines } from "../../server/backup/export.ts";
import { EXPORT_FORMAT, type Line, LineCounts } from "../../server/backup/lines.ts";
import type { Restored } from "../../server/backup/progress.ts";
import { restore } from "../../server/backup/restore.ts";
import { deviceIdOf } from "../../server/identity/player.ts";
import { proveLevel } from "../../server/levels/sharing.ts";
import { courseOfRun } from "../../server/runs/courses.ts";
import { packInputs } from "../../server/runs/packed-inputs.ts";
import type { Played } from "../../server/runs/records.ts";
import { digest } from "../../server/store/digest.ts";
import type { Store } from "../../server/store/store.ts";
import { longestRun } from "./visitor.ts";

const SECRET = "5".repeat(64);
const FIRE = { game: "fire", seed: 1, rulesVersion: 1, mode: "level-1" } as const;
const LANDER = {
  game: "lander",
  rulesVersion: 1,
  mode: "level-1",
  seed: lander.levels[0].seed,
} as const;

type Moves = Omit<Played, "id" | "at">;

/** The cookie of a numbered device, which is also a player until it is linked. */
export const cookieNumbered = (number: number): string => `player=${tokenNumbered(number)}`;
export const idNumbered = (number: number): string => deviceIdOf(tokenNumbered(number));
export const levelNumbered = (number: number): string => String(number).padStart(12, "0");
export const memberNumbered = (number: number): string => String(number).padStart(12, "0");
const tokenNumbered = (number: number) => String(number).padStart(48, "0");

function movesOf(round: Omit<Moves, "inputs" | "score">, inputs: Inputs): Moves {
  const { outcome } = replay(courseOfRun(round).game, round, inputs);
  return { ...round, inputs: packInputs(inputs), score: outcome.score! };
}

export class BackupBuilder {
  private lines: Line[] = [{ type: "slow-burn", format: EXPORT_FORMAT, secrets: [SECRET] }];
  private count = 0;
  private playerId = "";
  private seat = { code: "", member: "" };

  constructor(private now: number) {}

  add(line: Line): this {
    this.lines.push(line);
    return this;
  }

  player(number: number, name: string): this {
    this.playerId = idNumbered(number);
    return this.add({ type: "player", id: this.playerId, name });
  }

  /** One of Fire's for each of so many days up to today, each of which has two boards of its own. */
  dailies(days: number): this {
    const moves = movesOf({ ...FIRE, mode: "daily" }, []);
    for (let day = 0; day < days; day++) {
      this.add({
        type: "run",
        ...this.played(moves),
        playerId: this.playerId,
        date: addDays(dateOf(this.now), -day),
      });
    }
    return this;
  }

  longestRuns(count: number): this {
    for (let i = 0; i < count; i++) {
      this.add({ type: "run", ...this.longest(), playerId: this.playerId });
    }
    return this;
  }

  /** Copies of Lander's level 1, whose ids are their numbers from 1. */
  levels(count: number): this {
    const { inputs } = botPlay(lander, LANDER, SKILLS.best, 1);
    const proven = proveLevel({ game: "lander", level: designOf(lander.levels[0]), inputs }, "");
    for (let i = 1; i <= count; i++) {
      const id = levelNumbered(i);
      this.add({ type: "level", ...proven, id, authorId: this.playerId, at: this.now });
    }
    return this;
  }

  /** Its first heat is Lander's and the rest are Fire's. All are open. */
  room(code: string, hosts: number[], heats: number, seconds = 3600): this {
    const times = {
      seconds,
      opensAt: this.now - seconds * 500,
      closesAt: this.now + seconds * 500,
    };
    this.seat = { code, member: "" };
    return this.add({
      type: "room",
      code,
      title: "Friday cup",
      hostKey: digest(code),
      hosts: hosts.map(idNumbered),
      locked: false,
      createdAt: this.now,
      changedAt: this.now,
      heatsMade: heats,
      heats: Array.from(
        { length: heats },
        (_, i) => ({ ...i > 0 ? FIRE : LANDER, heat: i + 1, ...times }),
      ),
    });
  }

  /** Adds two bot heats of one round to the last room: a closed one, and then an open one. */
  botHeats(): this {
    const room = this.lines.findLast((line) => line.type === "room")!;
    for (const closesAt of [this.now - 1000, this.now + 3_600_000]) {
      const times = { seconds: 3600, opensAt: closesAt - 3_600_000, closesAt };
      room.heats.push({ ...LANDER, heat: ++room.heatsMade, rounds: 1, ...times });
    }
    return this;
  }

  /** Makes the last room one that teaches, and sets a lesson in it. */
  task(id: string): this {
    const room = this.lines.findLast((line) => line.type === "room")!;
    room.teaching = {};
    return this.add({
      type: "task",
      code: room.code,
      id,
      order: 1,
      game: "lander",
      lesson: 1,
      title: "Lesson 1",
      stage: "today",
    });
  }

  /** The host has commented on the last member's work. */
  review(task: string, comment: string): this {
    return this.add({ type: "review", ...this.seat, task, comment });
  }

  /** The last member hands one in. */
  pilot(heat: number, at = this.now - 60_000): this {
    return this.add({
      type: "pilot",
      ...this.seat,
      heat,
      source: `export default () => ${heat % 16};`,
      at,
    });
  }

  /** They have a run in each of so many of Fire's heats, and so many of the longest in Lander's. */
  member(number: number, { heats = 0, longestRuns = 0 } = {}): this {
    const { code } = this.seat;
    const member = memberNumbered(number);
    const playerId = idNumbered(number);
    this.seat = { code, member };
    this.add({
      type: "member",
      code,
      id: member,
      playerId,
      name: `Bot ${number}`,
      joinedAt: this.now,
    });
    for (let i = 0; i < longestRuns; i++) {
      this.add({ type: "room-run", ...this.longest(), code, member, heat: 1 });
    }
    const moves = heats > 0 && movesOf(FIRE, []);
    for (let i = 0; moves && i < heats; i++) {
      this.add({ type: "room-run", ...this.played(moves), code, member, heat: i + 2 });
    }
    return this;
  }

  get text(): string {
    const counts = new LineCounts();
    for (const { type } of this.lines) counts.add(type);
    return [...this.lines, { type: "end", ...counts.totals }].map((line) =>
      `${JSON.stringify(line)}\n`
    ).join("");
  }

  private longest(): Played & typeof LANDER {
    return { ...this.played(movesOf(LANDER, longestRun(this.count))), ...LANDER };
  }

  private played(moves: Moves): Played {
    return { ...moves, id: String(++this.count).padStart(20, "0"), at: this.now - 60_000 };
  }
}

export function restoreText(store: Store, text: string): Promise<Restored> {
  return restore(store, () => ReadableStream.from([new TextEncoder().encode(text)]), () => {});
}

export async function exportText(store: Store): Promise<string> {
  return (await Array.fromAsync(exportLines(store))).join("");
}

/** A room's code for each number up to 361. */
export function codeNumbered(number: number): string {
  const letters = "34679CFGHJKMNPRTWXY";
  return `CCCC${letters[Math.floor(number / letters.length)]}${letters[number % letters.length]}`;
}
