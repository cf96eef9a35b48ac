import type { JSX } from "preact";
import { UNTRANSLATED } from "../../ui/Line.tsx";

/** Code with numbered lines. Those that `before` does not have are marked. */
export function Listing({ source, before }: { source: string; before?: string }): JSX.Element {
  const old = before === undefined ? undefined : new Set(before.split("\n"));
  return (
    <pre class="listing" tabIndex={0} {...UNTRANSLATED}>
      {source.trimEnd().split("\n").map((line, i) => (
        <code key={i} class={old && !old.has(line) ? "is-new" : undefined}>{`${line}\n`}</code>
      ))}
    </pre>
  );
}
