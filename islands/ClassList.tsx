import type { JSX } from "preact";
import { ClassListForm, type ClassListProps } from "../components/rooms/class/ClassListForm.tsx";

export default function ClassList(props: ClassListProps): JSX.Element {
  return <ClassListForm {...props} />;
}
