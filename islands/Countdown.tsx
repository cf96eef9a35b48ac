import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The time until the next daily challenge. `ms` is what was left when the page was sent. */
export default function Countdown({ ms }: { ms: number }): JSX.Element {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const update = () => setElapsed(Date.now() - performance.timeOrigin);
    const timer = setInterval(update, 1000);
    update();
    return () => clearInterval(timer);
  }, []);
  const left = ((ms - elapsed) % DAY_MS + DAY_MS) % DAY_MS;
  return <span class="number" role="timer">{new Date(left).toISOString().slice(11, 19)}</span>;
}
