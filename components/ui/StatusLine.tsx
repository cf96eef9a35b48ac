import type { JSX } from "preact";
import { Line } from "./Line.tsx";

/** Says what the last press did, or why it did nothing. It stays in view and moves nothing. */
export function StatusLine({ text, isError }: { text?: string; isError?: boolean }): JSX.Element {
  return (
    <div class="status-line" role={isError ? "alert" : "status"}>
      {text && <Line class={isError ? "notice" : "notice good"}>{text}</Line>}
    </div>
  );
}
