import type { JSX } from "preact";
import type { ScreenProps } from "../../../components/rooms/screen/Screen.tsx";
import RoomScreen from "../../../islands/RoomScreen.tsx";
import type { Handlers, PageProps } from "../../../server/http/context.ts";
import { pageHandlers } from "../../../server/http/handlers.ts";
import { showScreen } from "../../../server/pages/room.ts";

export const handler: Handlers<ScreenProps> = pageHandlers({ GET: showScreen });

export default function Projector({ data }: PageProps<ScreenProps>): JSX.Element {
  return <RoomScreen {...data} />;
}
