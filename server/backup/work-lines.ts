import { isValueOf } from "../../protocol/work.ts";
import {
  currentIdOf,
  hasErasedSince,
  newPlayer,
  playerAfterJobs,
  writePlayer,
} from "../identity/player.ts";
import { runKeys } from "../runs/records.ts";
import { HashField } from "../store/records.ts";
import { addItems } from "../work/handover.ts";
import { ITEMS_AT_ONCE, StoredItem, workKeys } from "../work/records.ts";
import { lineKind } from "./line-kind.ts";

/** An item that the database has changed since the backup stays as it is there. */
export const WORK = lineKind("work", { playerId: HashField, ...StoredItem.entries }, {
  async *list(store) {
    // A merge can move items behind the walk, which is then made once more.
    for (let isSteady = false; !isSteady;) {
      const before = await store.get(runKeys.moved());
      for await (const { key, value } of store.scan(workKeys.item(), undefined, ITEMS_AT_ONCE)) {
        yield { playerId: String(key[1]), ...value };
      }
      isSteady = before.versionstamp === (await store.get(runKeys.moved())).versionstamp;
    }
  },
  async restore(tx, { playerId: backedUp, ...item }) {
    const playerId = await currentIdOf(tx.unchecked, backedUp);
    if (!await playerAfterJobs(tx, playerId)) await writePlayer(tx, playerId, newPlayer(playerId));
    await addItems(tx, playerId, [item], { keepsEarlier: false });
  },
  isErased: (store, { playerId, at }) => hasErasedSince(store, playerId, at),
  counted: "saved item",
  faults: (_, { id, value }) =>
    isValueOf(id, value) ? [] : [`the value of ${id} is not of its kind.`],
});
