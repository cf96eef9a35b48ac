import type { JSX } from "preact";
import type { ClassPageProps } from "../../../components/rooms/class/ClassPage.tsx";
import RoomClass from "../../../islands/RoomClass.tsx";
import type { Handlers, PageProps } from "../../../server/http/context.ts";
import { pageHandlers } from "../../../server/http/handlers.ts";
import { showClass } from "../../../server/pages/class.ts";

export const handler: Handlers<ClassPageProps> = pageHandlers({ GET: showClass });

export default function ClassRoute({ data }: PageProps<ClassPageProps>): JSX.Element {
  return <RoomClass {...data} />;
}
