import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ServerClock } from "../../client/server-clock.ts";
import { msUntilTomorrow } from "../../protocol/calendar.ts";
import { UNTRANSLATED } from "./Line.tsx";

/** The time until the next daily challenge. */
export function Countdown({ clock }: { clock: ServerClock }): JSX.Element {
  const [now, setNow] = useState(clock.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(clock.now()), 1000);
    return () => clearInterval(timer);
  }, [clock]);
  const left = new Date(msUntilTomorrow(now) - 1).toISOString().slice(11, 19);
  return <span class="number" role="timer" {...UNTRANSLATED}>{left}</span>;
}
