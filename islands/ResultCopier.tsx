import type { JSX } from "preact";
import { CopyResult } from "../components/rooms/CopyResult.tsx";

export default function ResultCopier({ text }: { text: string }): JSX.Element {
  return <CopyResult text={text} />;
}
