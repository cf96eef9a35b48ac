import type { JSX } from "preact";
import { Seat, type SeatProps } from "../components/rooms/seat/Seat.tsx";

/** A member's page. It bundles every game, so that a cup needs no page load between its heats. */
export default function RoomSeat(props: SeatProps): JSX.Element {
  return <Seat {...props} />;
}
