import type { JSX } from "preact";
import type { RequestQueue } from "../../../client/net/requests.ts";
import type { RoomView } from "../../../protocol/rooms.ts";
import { UNTRANSLATED } from "../../ui/Line.tsx";
import { Name } from "../parts.tsx";

/** The members who are asking for their seats on new devices. */
export function DeskClaims(
  { room: { code, roster = [] }, requests }: { room: RoomView; requests: RequestQueue },
): JSX.Element | null {
  const claimed = roster.filter(({ claim }) => claim);
  if (claimed.length === 0) return null;
  return (
    <section class="card fresh" role="status" data-writes>
      <ul class="roster heats scrolls">
        {claimed.map(({ member, name, claim: pin }) => {
          const grant = () =>
            requests.send("POST /api/rooms/{code}/members/{member}/claim", {
              code,
              member,
              body: { pin: pin! },
            }, `${name} has their seat back.`);
          const refuse = () =>
            requests.send(
              "DELETE /api/rooms/{code}/members/{member}/claim",
              { code, member },
              `${name}’s seat stays where it is.`,
            );
          return (
            <li key={`${member} ${pin}`}>
              <div>
                A new device asks for the seat of{" "}
                <b>
                  <Name>{name}</Name>
                </b>. Check that their screen shows <b class="number" {...UNTRANSLATED}>{pin}</b>.
              </div>
              <span class="row">
                <button type="button" class="primary" onClick={grant}>Give the seat back</button>
                <button type="button" onClick={refuse}>Refuse</button>
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
