import type { JSX } from "preact";
import { UNTRANSLATED } from "../ui/Line.tsx";

/** Text whose names from the code are in backticks. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split("`").map((part, i) =>
        i % 2 ? <code key={i} {...UNTRANSLATED}>{part}</code> : part
      )}
    </>
  );
}
