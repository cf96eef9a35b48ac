import type { JSX } from "preact";
import { CopyResult } from "../components/rooms/results/CopyResult.tsx";

export default function ResultCopier(props: { text: string; label?: string }): JSX.Element {
  return <CopyResult {...props} />;
}
