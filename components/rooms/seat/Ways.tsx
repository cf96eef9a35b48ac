// The links and buttons at the foot of a lobby.

import type { JSX } from "preact";
import { RequestQueue } from "../../../client/net/requests.ts";
import type { RoomSeat } from "../../../client/rooms/room-seat.ts";
import { levelPages, pages, roomPages } from "../../../protocol/paths.ts";
import { StatusLine } from "../../ui/StatusLine.tsx";

export function Ways(
  { seat: { watch, player }, requests }: { seat: RoomSeat; requests: RequestQueue },
): JSX.Element {
  const { code, me, isHost, hasCard, friendly } = watch.room.value;
  const askForCard = () => {
    const question =
      "A card signs you in on any computer. The host prints it, so they could sign in as you too, and see all your scores, rooms and work. Have one?";
    if (confirm(question)) {
      requests.send(
        "POST /api/rooms/{code}/members/{member}/card",
        { code, member: me! },
        "The host can print your card now.",
      );
    }
  };
  const leave = async () => {
    const question = "Leave this room? Your name, runs and bots in it are erased for good. " +
      "Your places in finished heats stay, with no name.";
    if (!confirm(question)) return;
    if (
      await requests.send(
        "DELETE /api/rooms/{code}/members/{member}",
        { code, member: me! },
        "You have left.",
      )
    ) {
      player.platform.go(roomPages.all);
    }
  };
  return (
    <>
      <StatusLine {...requests.status.value} />
      <nav class="row links" aria-label="Room">
        <a href={roomPages.results(code)}>All results</a>
        {isHost && (
          <a href={friendly ? roomPages.desk(code) : roomPages.room(code)}>
            Run the room
          </a>
        )}
        <a href={pages.home}>Arcade</a>
        {hasCard && <a href={pages.labs}>Your code</a>}
        {hasCard && <a href={levelPages.featured}>Make a level</a>}
        {!hasCard && !isHost && !friendly && (
          <button type="button" onClick={askForCard} data-writes>Get a card</button>
        )}
        <button type="button" onClick={leave}>Leave the room</button>
      </nav>
    </>
  );
}
