// The lines of a backup that are neither a player's runs nor a room: devices, reports, the log and
// the counts of play.

import { readActivity } from "../leaderboard/activity.ts";
import { untilCommitted } from "../leaderboard/commits.ts";
import { playerOfDevice } from "../leaderboard/devices.ts";
import { keys } from "../leaderboard/records.ts";
import type { Store } from "../leaderboard/store.ts";
import { addTo, numberIn } from "../leaderboard/tally.ts";
import type { Line } from "./backup-lines.ts";
import { adminKeys } from "./records.ts";
import { mergeReport } from "./reports.ts";

export type SiteLine = Extract<
  Line,
  { type: "device" | "devices" | "report" | "deed" | "activity" }
>;

export async function* siteLines(store: Store): AsyncGenerator<SiteLine> {
  for await (const { key, value: playerId } of store.scan(keys.device())) {
    yield { type: "device", id: String(key.at(-1)), playerId };
  }
  for await (const { key, value: { list, recovery } } of store.scan(keys.devices())) {
    yield { type: "devices", playerId: String(key.at(-1)), list, recovery };
  }
  for await (const { value } of store.scan(adminKeys.report())) yield { type: "report", ...value };
  for await (const { value } of store.scan(adminKeys.deed())) yield { type: "deed", ...value };
  for (const [date, counts] of await readActivity(store)) {
    yield { type: "activity", date, counts: Object.fromEntries(counts) };
  }
}

/** What the database already says of a device stands, so an old backup lets no lost one back in. */
export async function restoreSiteLine(store: Store, line: SiteLine): Promise<void> {
  const absent = (key: Deno.KvKey) => ({ key, versionstamp: null });
  switch (line.type) {
    case "device": {
      const key = keys.device(line.id);
      return void await store.commit((commit) => commit.check(absent(key)).set(key, line.playerId));
    }
    case "devices": {
      const { playerId, recovery } = line;
      const owners = await Promise.all(line.list.map(({ id }) => playerOfDevice(store, id)));
      const list = line.list.filter((_, i) => owners[i] === playerId);
      const key = keys.devices(playerId);
      return void await store.commit((commit) => {
        commit.check(absent(key), ...recovery.slice(0, 9).map((hash) => absent(keys.pass(hash))));
        commit.set(key, { list, recovery });
        for (const hash of recovery) commit.set(keys.pass(hash), { playerId });
      });
    }
    case "report":
      return await mergeReport(store, line);
    case "deed": {
      const { type: _, ...deed } = line;
      return void await store.commit((commit) =>
        commit.set(adminKeys.deed(deed.at, deed.id), deed)
      );
    }
    case "activity":
      for (const [name, count] of Object.entries(line.counts)) {
        await raiseTo(store, keys.activity(line.date, name), count);
      }
  }
}

function raiseTo(
  store: Store,
  key: ReturnType<typeof keys.activity>,
  count: number,
): Promise<true> {
  return untilCommitted(async () => {
    const seen = await store.get(key);
    const lacking = Math.max(count - numberIn(seen), 0);
    return await store.commit((commit) => addTo(commit.check(seen), key, lacking)) || undefined;
  });
}

export async function faultsInDevices(store: Store, playerId: string): Promise<string[]> {
  const { list = [], recovery = [] } = (await store.get(keys.devices(playerId))).value ?? {};
  const faults: string[] = [];
  for (const { id } of list) {
    if (await playerOfDevice(store, id) !== playerId) {
      faults.push(`device ${id} is another player.`);
    }
  }
  for (const { value } of await store.getMany(recovery.map((hash) => keys.pass(hash)))) {
    if (value?.playerId !== playerId) faults.push("a recovery key does not lead to them.");
  }
  return faults;
}
