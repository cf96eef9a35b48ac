import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { copyText } from "../../../client/page/clipboard.ts";
import { Line } from "../../ui/Line.tsx";

/** A button that copies text. If the browser refuses, the text is shown to be copied by hand. */
export function CopyResult(
  { text, label = "Copy the result" }: { text: string; label?: string },
): JSX.Element {
  const tried = useSignal<{ text: string; worked: boolean } | undefined>(undefined);
  const copy = async () => tried.value = { text, worked: await copyText(text) };
  const worked = tried.value?.text === text ? tried.value.worked : undefined;
  return (
    <>
      <button type="button" onClick={copy}>{label}</button>
      <span role="status" class={worked === false ? "copied" : "dim"}>
        {worked !== undefined && <Line as="span">{worked ? "Copied." : text}</Line>}
      </span>
    </>
  );
}
