// What a page knows of a live round: everyone's moves so far, and the worlds that follow from them.
// In a race each player has a world, and a crew shares one.

import { crewGame } from "../../game/firebreak/crew/mod.ts";
import type { Game, GameState, Round } from "../../game/game.ts";
import { addMove, checksumOf, DONE, heldAt, type Move } from "../../game/together/moves.ts";
import { Rollback } from "../../game/together/rollback.ts";
import { byWorld, enteredAt, type Track } from "../../game/together/tracks.ts";
import type { Entrant, LiveNews } from "../../protocol/live.ts";

export type Player = Entrant & Track;

export interface World {
  /** Changes with its players, their names and when they entered. */
  key: string;
  game: Game;
  /** A racer alone, or a crew's hands in order. */
  players: Player[];
  /** The tick of the shared clock that is its own tick 0. */
  from: number;
  play: Rollback;
}

export class Worlds {
  /** A new list whenever a world or a name is new. */
  all: World[] = [];
  private entrants: Entrant[] = [];
  private moves = new Map<string, Move[]>();
  private byMember = new Map<string, World>();

  /** With no `game`, it is a round of crews. */
  constructor(private round: Round, private game: Game | undefined, private me?: string) {}

  get checksum(): number {
    return checksumOf(this.moves.values());
  }

  movesOf(member: string): Move[] {
    if (!this.moves.has(member)) this.moves.set(member, []);
    return this.moves.get(member)!;
  }

  worldOf(member: string | undefined): World | undefined {
    return this.byMember.get(member!);
  }

  add(member: string, move: Move): void {
    if (addMove(this.movesOf(member), move) && move[1] < DONE) this.revise(member, move[0]);
  }

  hear({ entrants, moves, refused = [], isSealed }: LiveNews): void {
    if (isSealed) this.keepOnly(moves);
    for (const [member, ...move] of moves) this.add(member, move);
    if (this.me && refused.length > 0) this.remove(this.me, ([tick]) => refused.includes(tick));
    // Another process may not have heard of someone yet, so only the last news takes anyone away.
    const known = isSealed ? [] : this.entrants;
    if (entrants) {
      this.entrants = [
        ...new Map([...known, ...entrants].map((each) => [each.member, each])).values(),
      ];
    }
    if (entrants || refused.length > 0) this.arrange();
  }

  private keepOnly(moves: LiveNews["moves"]): void {
    const counted = new Set(moves.map(String));
    for (const member of this.moves.keys()) {
      this.remove(member, (move) => !counted.has(`${member},${move}`));
    }
  }

  private remove(member: string, isVoid: (move: Move) => boolean): void {
    const moves = this.movesOf(member);
    const first = moves.find(isVoid);
    if (!first) return;
    moves.splice(0, moves.length, ...moves.filter((move) => !isVoid(move)));
    this.revise(member, first[0]);
  }

  private revise(member: string, tick: number): void {
    const world = this.byMember.get(member);
    world?.play.revise(tick - world.from);
  }

  /** A world is made anew when its players change, and otherwise stays as it is. */
  private arrange(): void {
    const players = this.entrants.map((entrant) => ({
      ...entrant,
      moves: this.movesOf(entrant.member),
    }))
      .filter(({ name, moves }) => moves.length > 0 && (name || !this.game));
    const all = byWorld(players, !this.game).map((cast) => {
      const key = JSON.stringify(
        cast.map((player) => [player.member, player.name, enteredAt(player)]),
      );
      const old = this.byMember.get(cast[0].member);
      return old?.key === key ? old : { ...this.worldFor(cast), key };
    });
    if (all.length === this.all.length && all.every((world, i) => world === this.all[i])) return;
    this.all = all;
    this.byMember = new Map(
      all.flatMap((world) => world.players.map(({ member }) => [member, world])),
    );
  }

  private worldFor(players: Player[]): Omit<World, "key"> {
    const { game, round } = this;
    if (game) {
      const from = enteredAt(players[0]);
      const pilot = ({ tick }: GameState) => heldAt(players[0].moves, from + tick);
      return { game, players, from, play: new Rollback(game, round, pilot) };
    }
    const followed = players.findIndex(({ member }) => member === this.me);
    const crew: Game = crewGame(players.map(({ moves }) => moves), followed);
    return { game: crew, players, from: 0, play: new Rollback(crew, round, () => 0) };
  }
}
