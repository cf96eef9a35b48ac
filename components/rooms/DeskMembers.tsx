import type { JSX } from "preact";
import type { Orders } from "../../client/page/orders.ts";
import { roomApi } from "../../protocol/paths.ts";
import type { Placed, RoomView } from "../../protocol/rooms.ts";
import { Line, UNTRANSLATED } from "../Line.tsx";
import { countText } from "../format.ts";
import { Name } from "./parts.tsx";

export function DeskMembers({ room, orders }: { room: RoomView; orders: Orders }): JSX.Element {
  const { code, locked, members, standings } = room;
  const rename = ({ member, name: old }: Placed) => {
    const name = prompt(`A new name for ${old}`, old);
    if (name === null) return;
    const path = roomApi.member(code, member);
    orders.send({ method: "PATCH", path, body: { name }, done: `${old} is renamed.` });
  };
  const remove = ({ member, name }: Placed) => {
    const advice = locked ? "" : " They can join again until you lock the door.";
    if (!confirm(`Remove ${name}, and erase their results?${advice}`)) return;
    orders.send({
      method: "DELETE",
      path: roomApi.member(code, member),
      done: `${name} is removed.`,
    });
  };
  const turnLock = () => {
    const done = `The door is ${locked ? "open" : "locked"}.`;
    orders.send({ method: "PATCH", path: roomApi.room(code), body: { locked: !locked }, done });
  };
  // In the order of places, a row could move from under the host's finger.
  const byName = standings.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  return (
    <section class="card">
      <div class="heading">
        <Line as="h2">{countText(members, "member")}</Line>
        <button type="button" onClick={turnLock} data-writes>
          <Line as="span">{locked ? "Unlock the door" : "Lock the door"}</Line>
        </button>
      </div>
      {locked && (
        <p class="dim">The door is locked. Members can come back, and nobody new can join.</p>
      )}
      <ul class="roster">
        {byName.map((row) => (
          <li key={row.member} data-member={row.member}>
            <div>
              <Name>{row.name}</Name> <small class="dim" {...UNTRANSLATED}>{row.points}</small>
            </div>
            <span class="row" data-writes>
              <button type="button" aria-label={`Rename ${row.name}`} onClick={() => rename(row)}>
                Rename
              </button>
              <button type="button" aria-label={`Remove ${row.name}`} onClick={() => remove(row)}>
                Remove
              </button>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
