import type { JSX } from "preact";
import { Desk, type DeskProps } from "../components/rooms/desk/Desk.tsx";

export default function RoomDesk(props: DeskProps): JSX.Element {
  return <Desk {...props} />;
}
