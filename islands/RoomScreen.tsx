import type { JSX } from "preact";
import { Screen, type ScreenProps } from "../components/rooms/screen/Screen.tsx";

export default function RoomScreen(props: ScreenProps): JSX.Element {
  return <Screen {...props} />;
}
