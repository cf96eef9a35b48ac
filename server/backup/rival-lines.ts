import * as v from "valibot";
import { hasErasedSince } from "../identity/player.ts";
import { addRivalry, type Sides } from "../rivals/handover.ts";
import { rivalKeys, Rivalry } from "../rivals/records.ts";
import { HashField } from "../store/records.ts";
import { lineKind } from "./line-kind.ts";

/** Both sides are on one line, so that no backup has only one. */
export const RIVALS = lineKind("rivals", {
  ids: v.tuple([HashField, HashField]),
  sides: v.tuple([Rivalry, Rivalry]),
}, {
  async *list(store) {
    for await (const { key } of store.scan(rivalKeys.side())) {
      const [a, b] = [String(key[1]), String(key[2])];
      if (a > b) continue;
      const [own, theirs] = await store.getMany([rivalKeys.side(a, b), rivalKeys.side(b, a)]);
      if (!own.value || !theirs.value) continue;
      yield { ids: [a, b] as [string, string], sides: [own.value, theirs.value] as Sides };
    }
  },
  restore: (tx, { ids, sides }) => addRivalry(tx, ids, sides, { keepsEarlier: false }),
  isErased: async (store, { ids, sides: [{ at }] }) =>
    (await Promise.all(ids.map((id) => hasErasedSince(store, id, at)))).includes(true),
});
