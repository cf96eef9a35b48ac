import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { BoardWatch } from "../client/board-watch.ts";
import { browser, heartbeat, onReturn } from "../client/browser.ts";
import { BoardTable, type BoardTableProps } from "../components/site/BoardTable.tsx";
import { api } from "../protocol/paths.ts";

/** A page of a board that keeps itself up to date. */
export default function LiveBoard(props: BoardTableProps): JSX.Element {
  const { game, query, page } = props;
  const watch = useMemo(() => new BoardWatch(browser, api.board(game, query), page), []);
  useEffect(() => {
    const stop = new AbortController();
    heartbeat(() => {
      if (!document.hidden) watch.tend();
    }, stop.signal);
    onReturn(() => watch.poll(), stop.signal);
    if (query.around) document.querySelector("#you")?.scrollIntoView({ block: "center" });
    return () => stop.abort();
  }, []);
  return <BoardTable {...props} page={watch.page.value} staleSince={watch.staleSince.value} />;
}
