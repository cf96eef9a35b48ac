import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { browser, heartbeat, onReturn } from "../client/browser.ts";
import { BoardWatch, RESTING_POLL_MINUTES } from "../client/page/board-watch.ts";
import { BoardTable, type BoardTableProps } from "../components/site/BoardTable.tsx";

/** A page of a board that keeps itself up to date. */
export default function LiveBoard(props: BoardTableProps): JSX.Element {
  const { game, query, page } = props;
  const watch = useMemo(() => new BoardWatch(browser, game, query, page), []);
  useEffect(() => {
    const stop = new AbortController();
    heartbeat(() => {
      if (!document.hidden) watch.tend();
    }, stop.signal);
    onReturn(() => {
      watch.touch();
      watch.poll();
    }, stop.signal);
    for (const type of ["pointermove", "pointerdown", "keydown", "wheel"]) {
      addEventListener(type, () => watch.touch(), { signal: stop.signal, passive: true });
    }
    if (query.around) document.querySelector("#you")?.scrollIntoView({ block: "center" });
    return () => stop.abort();
  }, []);
  return (
    <BoardTable
      {...props}
      page={watch.page.value}
      staleSince={watch.staleSince.value}
      restsFor={watch.isResting.value ? RESTING_POLL_MINUTES : undefined}
    />
  );
}
