import type { JSX } from "preact";
import { roomPages } from "../../protocol/paths.ts";

export interface RoomChoice {
  code: string;
  title: string;
  isHost: boolean;
  /** Whether the level is a heat there already, or is this member's offer. */
  isDone: boolean;
  /** The name of the level that this member has on offer there, which a new offer replaces. */
  offered?: string;
}

/** The viewer's rooms, each with a button that takes the level there. */
export function LevelRooms({ rooms }: { rooms: RoomChoice[] }): JSX.Element {
  return (
    <section class="card">
      <h2>Play it in a room</h2>
      <ul class="roster">
        {rooms.map(({ code, title, isHost, isDone, offered }) => (
          <li key={code}>
            <a href={roomPages.room(code)}>
              <bdi>{title}</bdi>
            </a>
            {isDone
              ? <span class="dim">{isHost ? "It is a heat there." : "Offered to the host."}</span>
              : (
                <form method="post">
                  <button type="submit" name="room" value={code}>
                    {isHost
                      ? "Add as a heat"
                      : offered
                      ? `Offer it in place of “${offered}”`
                      : "Offer to the host"}
                  </button>
                </form>
              )}
          </li>
        ))}
      </ul>
    </section>
  );
}
