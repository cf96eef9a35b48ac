import type { Browser, Page } from "playwright-core";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** The thread's own CPU time, in µs. */
  tdur?: number;
}

/**
 * The main thread's CPU time, in ms, for each frame drawn during `work`: script, style, layout,
 * paint, and every other task up to the next frame.
 */
export async function frameCosts(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<number[]> {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(page, { categories });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const frames = events.filter(({ name }) => name === "FireAnimationFrame").map(({ ts }) => ts);
  const main = events.find(({ name }) => name === "FireAnimationFrame")!;
  const tasks = events
    .filter(({ name, pid, tid }) => name === "RunTask" && pid === main.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts);
  const costs: number[] = [];
  tasks.forEach((task, i) => {
    const before = frames.length;
    while (frames[0] < (tasks[i + 1]?.ts ?? Infinity)) frames.shift();
    if (frames.length < before) costs.push(0);
    if (costs.length > 0) costs[costs.length - 1] += (task.tdur ?? 0) / 1000;
  });
  return costs;
}
