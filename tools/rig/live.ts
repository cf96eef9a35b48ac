// Players of a live heat who need no browser: each sends moves on a socket as they fall due.

import { setTimeout as sleep } from "node:timers/promises";
import { handBot, playCrew } from "../../game/firebreak/crew/bot.ts";
import { type Round, toMs } from "../../game/game.ts";
import { type Skill, SKILLS } from "../../game/skill.ts";
import { DONE, type Move } from "../../game/together/moves.ts";
import { COUNTDOWN_MS, tickAt } from "../../protocol/live-clock.ts";
import type { LiveNews } from "../../protocol/live.ts";
import type { HeatPlan } from "../../protocol/rooms.ts";
import type { TestRoom } from "./room.ts";
import type { Reply, Visitor } from "./visitor.ts";

/** Well within what a move may be late by. */
const STRIDE_TICKS = 480;

export const livePath = (room: TestRoom, { heat }: HeatPlan): string =>
  `${room.path}/heats/${heat}/live`;

export function sendMoves(
  room: TestRoom,
  heat: HeatPlan,
  member: Visitor,
  moves: Move[],
): Promise<Reply> {
  return member.send(livePath(room, heat), { moves, since: 0 });
}

/** The moves of a crew of bots, from their entry to their end. */
export function crewMoves(round: Round, size: number, skill: Skill = SKILLS.weak): Move[][] {
  const { hands, state } = playCrew(
    round,
    Array.from({ length: size }, (_, i) => handBot(skill, i)),
  );
  return hands.map((moves) => [...moves, [state.tick + 1, DONE]]);
}

/** A room's members in the order of a crew's hands, if all of them enter at the start. */
export async function asHands(room: TestRoom): Promise<Visitor[]> {
  const { roster = [] } = await room.view();
  return roster.sort((a, b) => a.member < b.member ? -1 : 1).map(({ name }) =>
    room.members.find((member) => member.name === name)!
  );
}

/** Plays a whole round by requests, on a server whose clock can be moved on. */
export async function playByRequests(
  room: TestRoom,
  heat: HeatPlan,
  players: [Visitor, Move[]][],
): Promise<void> {
  const { server } = room.host;
  const last = Math.max(...players.map(([, moves]) => moves.at(-1)![0]));
  for (let tick = 0; tick < last + STRIDE_TICKS; tick += STRIDE_TICKS) {
    await server.pass(tick === 0 ? COUNTDOWN_MS : toMs(STRIDE_TICKS));
    for (const [member, moves] of players) {
      await sendMoves(
        room,
        heat,
        member,
        moves.filter(([at]) => at <= tick),
      );
    }
  }
}

export class Wire {
  /** The bytes that have arrived. */
  received = 0;
  readonly closed: Promise<unknown>;
  onNews?: (news: LiveNews) => void;

  private constructor(private socket: WebSocket, readonly heat: HeatPlan) {
    this.closed = new Promise((resolve) => socket.onclose = resolve);
    socket.onmessage = ({ data }) => {
      this.received += data.length;
      this.onNews?.(JSON.parse(data));
    };
  }

  static async open(
    room: TestRoom,
    heat: HeatPlan,
    { server, cookie }: Visitor,
    origin?: string,
  ): Promise<Wire> {
    const options = { headers: { cookie, ...origin && { origin } } };
    const socket = new WebSocket(
      server.url.replace("http", "ws") + livePath(room, heat),
      options as never,
    );
    const wire = new Wire(socket, heat);
    await new Promise((resolve, reject) => [socket.onopen, socket.onerror] = [resolve, reject]);
    return wire;
  }

  get tick(): number {
    return tickAt(this.heat, Date.now());
  }

  send(moves: Move[]): void {
    if (this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify({ moves }));
    }
  }

  close(): Promise<unknown> {
    this.socket.close();
    return this.closed;
  }
}

/** Has each wire enter, and send its moves in real time. It ends with the last move, or on `until`. */
export async function playOnWires(wires: [Wire, Move[]][], until?: AbortSignal): Promise<void> {
  const left = wires.map(([wire, moves]) => (wire.send([moves[0]]), { wire, moves, next: 1 }));
  while (!until?.aborted && left.some(({ moves, next }) => next < moves.length)) {
    const ticks = new Map(left.map(({ wire }) => [wire.heat, 0]));
    for (const heat of ticks.keys()) ticks.set(heat, tickAt(heat, Date.now()));
    for (const each of left) {
      while (each.moves[each.next]?.[0] <= ticks.get(each.wire.heat)!) {
        each.wire.send([each.moves[each.next++]]);
      }
    }
    await sleep(toMs(1));
  }
}
