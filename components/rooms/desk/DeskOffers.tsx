import type { JSX } from "preact";
import type { RequestQueue } from "../../../client/net/requests.ts";
import { sharedMode } from "../../../game/modes.ts";
import { OFFERED_HEAT_SECONDS } from "../../../protocol/heats.ts";
import { levelPages } from "../../../protocol/paths.ts";
import type { NewHeat, Offer, RoomView } from "../../../protocol/rooms.ts";
import { Name } from "../parts.tsx";

/** The shared levels that members would like to play. Only hosts see them. */
export function DeskOffers(
  { room: { code, roster = [] }, requests }: { room: RoomView; requests: RequestQueue },
): JSX.Element | null {
  const offering = roster.flatMap(({ offer, ...member }) => offer ? { ...member, offer } : []);
  if (offering.length === 0) return null;
  const drop = (member: string, done: string) =>
    requests.send("DELETE /api/rooms/{code}/members/{member}/offer", { code, member }, done);
  const accept = async (member: string, { game, id }: Offer) => {
    const body: NewHeat = {
      game,
      mode: sharedMode(id),
      seconds: OFFERED_HEAT_SECONDS,
      opensAt: null,
    };
    const done = "The heat is added. It waits until you start it.";
    if (await requests.send("POST /api/rooms/{code}/heats", { code, body }, done)) {
      await drop(member, done);
    }
  };
  return (
    <section class="card" data-writes>
      <h2>Levels on offer</h2>
      <ul class="roster heats scrolls">
        {offering.map(({ member, name, offer }) => (
          <li key={`${member} ${offer.id}`}>
            <div>
              <Name>{name}</Name> offers{" "}
              <a href={levelPages.level(offer.id)} target="_blank" rel="noopener">
                <Name>{offer.name}</Name>
              </a>. Look at it first.
            </div>
            <span class="row">
              <button type="button" onClick={() => accept(member, offer)}>Add as a heat</button>
              <button type="button" onClick={() => drop(member, "The offer is put away.")}>
                No thanks
              </button>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
