import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Outbox } from "../client/outbox.ts";
import { BoardTable, type BoardTableProps } from "../components/site/BoardTable.tsx";

/** KV's `watch` misses other processes' writes, and polling does not. */
const POLL_MS = 2500;

/** A board that keeps itself up to date from `source`, an API address. */
export default function LiveBoard(
  { source, named, ...table }: BoardTableProps & { source: string; named: boolean },
): JSX.Element {
  const [page, setPage] = useState(table.page);
  useEffect(() => {
    // A player may have come straight here from a run that had not got through.
    new Outbox(named).open();
    let seen: string | null = null;
    const timer = setInterval(async () => {
      if (document.hidden) return;
      try {
        // The browser revalidates by ETag, so an unchanged board costs a 304.
        const response = await fetch(source, { signal: AbortSignal.timeout(2 * POLL_MS) });
        const etag = response.headers.get("etag");
        if (response.ok && (!etag || etag !== seen)) setPage(await response.json());
        seen = etag;
      } catch { /* The next poll may get through. */ }
    }, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  return <BoardTable {...table} page={page} />;
}
