import type { JSX } from "preact";
import type { Editor } from "../../client/editor/editor.ts";
import { Line } from "../ui/Line.tsx";

/** What is wrong with the level. The sheet rings each fault that has a place. */
export function Faults({ editor }: { editor: Editor }): JSX.Element {
  const faults = editor.faults.value;
  const texts = new Map(faults.map(({ text, isMinor }) => [text, isMinor]));
  return (
    <div class="faults" role="status">
      {[...texts].map(([text, isMinor]) => (
        <Line key={text} class={isMinor ? "notice pending" : "notice"}>{text}</Line>
      ))}
    </div>
  );
}
