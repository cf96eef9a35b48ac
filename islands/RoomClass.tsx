import type { JSX } from "preact";
import { ClassPage, type ClassPageProps } from "../components/rooms/class/ClassPage.tsx";

export default function RoomClass(props: ClassPageProps): JSX.Element {
  return <ClassPage {...props} />;
}
