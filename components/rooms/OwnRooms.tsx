import type { JSX } from "preact";
import { roomPages } from "../../protocol/paths.ts";
import type { HeatPlan } from "../../protocol/rooms.ts";
import { HeatDates } from "./HeatDates.tsx";
import { Code, Name } from "./parts.tsx";

export interface OwnRoom {
  code: string;
  title: string;
  isHost: boolean;
  isOpen: boolean;
  /** The heat that is open, or else the next. */
  heat?: HeatPlan;
  /** When it last changed, if it is a room for friends that has had a round. */
  friendsPlayedAt?: number;
}

export function OwnRooms(
  { title, rooms, now }: { title: string; rooms: OwnRoom[]; now: number },
): JSX.Element | null {
  if (rooms.length === 0) return null;
  return (
    <section class="card">
      <h2>{title}</h2>
      <ul class="roster heats">
        {rooms.map(({ code, title, isHost, isOpen, heat }) => (
          <li key={code}>
            <div>
              <a href={roomPages.room(code)}>
                <Name>{title}</Name>
              </a>{" "}
              {isHost && <small class="dim">You are the host</small>}
              {heat && <p>Heat {heat.heat}, {heat.label}</p>}
              {heat && <HeatDates heat={heat} now={now} />}
            </div>
            <Code code={code} />
            {isOpen && (
              <a class="button primary" href={roomPages.room(code)}>{isHost ? "Open" : "Play"}</a>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
