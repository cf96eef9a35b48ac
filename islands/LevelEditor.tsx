import type { JSX } from "preact";
import { EditorPage, type EditorPageProps } from "../components/editor/EditorPage.tsx";

export default function LevelEditor(props: EditorPageProps): JSX.Element {
  return <EditorPage {...props} />;
}
