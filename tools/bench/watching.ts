// What one pupil's Run costs while their teacher watches the class, in a small class and a large one.

import { ClassWatch } from "../../client/rooms/class/class-watch.ts";
import { fetchAs, PupilsLab, setTask } from "../rig/class.ts";
import { startLocal } from "../rig/local.ts";
import { meteredKv } from "../rig/metered-kv.ts";
import { TestRoom } from "../rig/room.ts";
import { ms, percentile, type Row, timed, times } from "./row.ts";

const RUNS = 201;

/** Every pupil has tried every task. A Run counts until the host's page has it. */
async function costOfRun(members: number, count: number): Promise<{ units: number; ms: number }> {
  const { kv, meter } = await meteredKv();
  await using server = await startLocal({ kv, env: { RATE_LIMIT: "off" } });
  const room = await TestRoom.open(server, members);
  const tasks = [];
  for (let i = 0; i < count; i++) {
    tasks.push(
      await setTask(room, { title: `Task ${i}`, mode: "level-1", goal: { medal: "gold" } }),
    );
  }
  const labs = [];
  for (const member of room.members) {
    labs.push(await PupilsLab.open(member));
    for (const task of tasks) await labs.at(-1)!.run(room, task);
  }
  const platform = {
    fetch: (path: string) => fetchAs(room.host, path),
    frameNow: Date.now,
  };
  const watch = new ClassWatch(platform, room.code);
  await watch.refresh();
  const [before, samples] = [meter.readUnits, []] as [number, number[]];
  for (let i = 0; i < RUNS; i++) {
    const [lab, task] = [labs[i % members], tasks[i % count]];
    samples.push(
      await timed(() => lab.run(room, task, { source: `// ${i}` }).then(() => watch.refresh())),
    );
  }
  return { units: (meter.readUnits - before) / RUNS, ms: percentile(samples, 0.5) };
}

export async function* benchWatching(): AsyncGenerator<Row> {
  // The first only warms the code up.
  const [, small, large] = [
    await costOfRun(25, 4),
    await costOfRun(25, 4),
    await costOfRun(250, 40),
  ];
  for (
    const [measure, text] of [["units", (units: number) => `${units.toFixed(1)} read units`], [
      "ms",
      ms,
    ]] as const
  ) {
    yield {
      what: "A pupil's Run until their teacher sees it, with 250 members and 40 tasks",
      ours: text(large[measure]),
      baseline: `${text(small[measure])} with 25 and 4`,
      result: times(large[measure] / small[measure]),
      target: "2×",
      met: large[measure] <= 2 * small[measure],
    };
  }
}
