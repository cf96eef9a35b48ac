import type { JSX } from "preact";
import { localTimeText } from "../../client/page/local-time.ts";
import { timeText } from "../../protocol/calendar.ts";
import { UNTRANSLATED } from "./Line.tsx";

/** A date and time in the viewer's zone, in an island or not. */
export function LocalTime({ time }: { time: string }): JSX.Element {
  const isOnServer = typeof document === "undefined";
  return (
    <time dateTime={time} data-utc={isOnServer || undefined} {...UNTRANSLATED}>
      {isOnServer ? `${timeText(Date.parse(time))} UTC` : localTimeText(time)}
    </time>
  );
}
