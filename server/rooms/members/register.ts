// Seats a whole class from its list. Each new seat has a player of its own, and a card that signs in as them.

import { ROOM_LIMITS } from "../../../protocol/heats.ts";
import { type Details, eachDetail } from "../../../protocol/member-details.ts";
import { Problem } from "../../../protocol/problem.ts";
import type { Register } from "../../../protocol/rooms.ts";
import type { Caller } from "../../identity/actor.ts";
import { plainName, wellFormedText } from "../../identity/names.ts";
import { newCode } from "../../store/codes.ts";
import { randomHex } from "../../store/digest.ts";
import type { Stored } from "../../store/keys.ts";
import { asHost } from "../hosting.ts";
import { CARD_LENGTH, type Member, withoutBlanks } from "../records.ts";
import { membersOf } from "../results/results.ts";
import type { Rooms } from "../rooms.ts";
import type { Snapshot } from "../snapshot.ts";
import { cleanMemberName, seatMember } from "./members.ts";
import { changeSeat } from "./seats.ts";
import { deal, movesTo, teamNamed, teamsAt } from "./teams.ts";

interface Row {
  name: string;
  team?: number;
  details: Details;
}

function seatNamed({ seats }: Snapshot, name: string): Stored<Member> | undefined {
  return seats.find(({ value }) => plainName(value.name) === plainName(name));
}

/** The whole list is checked before anyone is seated. Sending it again seats only those who are missing. */
export async function registerClass(
  rooms: Rooms,
  caller: Caller,
  code: string,
  { members }: Register,
): Promise<Member[]> {
  const rows = checkedRows(await rooms.read(code), members);
  await rooms.store.transactInBatches(asHost(caller, code), rows, async (tx, batch) => {
    const snapshot = await rooms.readAfterJobs(tx, code);
    const { room } = snapshot;
    const [taken, present]: [{ key: Deno.KvKey }[], Member[]] = [
      [...snapshot.seats],
      membersOf(snapshot),
    ];
    tx.check(snapshot.seen);
    for (const { name, team: chosen, details } of batch) {
      const seat = seatNamed(snapshot, name);
      if (seat) {
        const change = withoutBlanks({
          ...details,
          moves: chosen ? movesTo(room, seat.value, tx.now, chosen) : undefined,
        });
        if (JSON.stringify({ ...seat.value, ...change }) !== JSON.stringify(seat.value)) {
          changeSeat(tx, seat, change);
        }
        continue;
      }
      const id = randomHex(6);
      const team = chosen ??
        (teamsAt(room).length > 0 ? deal(room, present, [{ id }]).get(id) : undefined);
      const member = {
        id,
        playerId: randomHex(16),
        name,
        joinedAt: tx.now,
        moves: movesTo(room, {}, tx.now, team),
        ...details,
        card: newCode(CARD_LENGTH),
        results: {},
      };
      taken.push({ key: await seatMember(tx, code, taken, member) });
      present.push(member);
    }
  });
  const snapshot = await rooms.read(code);
  return rows.flatMap(({ name }) => seatNamed(snapshot, name)?.value ?? []);
}

function checkedRows(snapshot: Snapshot, members: Register["members"]): Row[] {
  const names = new Set<string>();
  const rows = members.map((typed, i) => {
    try {
      const name = cleanMemberName(typed.name);
      if (names.has(plainName(name))) {
        throw new Problem(
          "name-taken",
          `${name} is in the list twice, and no two can share a name.`,
        );
      }
      names.add(plainName(name));
      const details = eachDetail(({ name, noun, maxLength }) =>
        typed[name]?.trim() ? wellFormedText(typed[name], noun, maxLength) : undefined
      );
      return {
        name,
        details,
        team: typed.team?.trim() ? teamNamed(snapshot.room, typed.team).id : undefined,
      };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      throw new Problem(
        error.code,
        `Number ${i + 1} of the list: ${error.advice ?? error.message}`,
      );
    }
  });
  const total = snapshot.seats.length +
    rows.filter(({ name }) => !seatNamed(snapshot, name)).length;
  if (total > ROOM_LIMITS.members) {
    throw new Problem(
      "room-limit",
      `That would make ${total} members, and a room takes ${ROOM_LIMITS.members}.`,
    );
  }
  return rows;
}
