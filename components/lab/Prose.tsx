import type { JSX } from "preact";
import { UNTRANSLATED } from "../ui/Line.tsx";

/** Shows text, with whatever is in backticks set as code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split("`").map((part, i) =>
        i % 2 ? <code key={i} {...UNTRANSLATED}>{part}</code> : part
      )}
    </>
  );
}
