import type { JSX } from "preact";
import { Line } from "./Line.tsx";

/** Says what the last press did, or why it did nothing. It stays in view and moves nothing. */
export function Said({ text, isFault }: { text?: string; isFault?: boolean }): JSX.Element {
  return (
    <div class="said" role={isFault ? "alert" : "status"}>
      {text && <Line class={isFault ? "notice" : "notice good"}>{text}</Line>}
    </div>
  );
}
