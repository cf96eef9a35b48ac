import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { browser, isOldCopy } from "../client/browser.ts";
import { ServerClock } from "../client/server-clock.ts";
import { Countdown } from "../components/ui/Countdown.tsx";

/** `now` is the server's time. */
export default function NextDaily({ now }: { now: number }): JSX.Element {
  const clock = useMemo(() => new ServerClock(browser, isOldCopy() ? undefined : now), []);
  return <Countdown clock={clock} />;
}
