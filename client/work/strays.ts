// Work in this browser that belongs to no known player: what format 3's release kept, and that of a
// player whose cookie was lost. It is shown to nobody until someone says that it is theirs.

import { itemId, nameFor, type Version, versionItem } from "../../protocol/work-items.ts";
import { DRAFTS, listIn, PILOTS, Saved } from "../saved.ts";
import { WorkCache } from "./cache.ts";
import { type Ground, groundId, groundItem } from "./grounds.ts";
import type { Work } from "./work.ts";

type Items = [id: string, value: unknown][];

export class Strays {
  constructor(private saved: Saved, private work: Work) {}

  /** Empty once this player has said that the work is not theirs. */
  items(): Items {
    const items = this.sources().flatMap(({ items }) => items);
    return this.work.cache.note("declined") === nameFor(items) ? [] : items;
  }

  /** A source is removed only once all of it is in the player's own cache or on the server. */
  async claim(): Promise<void> {
    const sources = this.sources();
    for (const [id, value] of sources.flatMap(({ items }) => items)) this.work.add(id, value);
    const steps = this.saved.keysUnder(`${DRAFTS}steps:`);
    for (const game of steps) {
      this.work.cache.setNote(`steps:${game}`, [this.saved.read(`${DRAFTS}steps:${game}`)]);
    }
    if (this.work.whereabouts === "nowhere" && !await this.work.flush()) return;
    for (const { remove } of sources) remove();
  }

  /** The work stays, for its owner to claim. */
  decline(): void {
    this.work.cache.setNote("declined", nameFor(this.items()));
  }

  private sources(): { items: Items; remove(): void }[] {
    const { saved } = this;
    const others = WorkCache.all(saved).filter((cache) =>
      cache.playerId !== this.work.playerId && !cache.isSpokenFor
    );
    const oldKeys = [
      ...saved.keysUnder(DRAFTS).map((key) => DRAFTS + key),
      ...saved.keysUnder(PILOTS).map((key) => PILOTS + key),
    ]
      .filter((key) => key.split(":").length === 3);
    return [
      {
        items: oldKeys.flatMap((key) => itemsOfFormat3(key, saved.read(key))),
        remove: () => oldKeys.forEach((key) => saved.remove(key)),
      },
      ...others.map((cache) => ({
        items: cache.entries().flatMap(([id, { value }]): Items =>
          value === null ? [] : [[id, value]]
        ),
        remove: () => cache.clear(),
      })),
    ];
  }
}

function itemsOfFormat3(key: string, stored: unknown): Items {
  const [, game, name] = key.split(":");
  if (!stored || game === "steps") return [];
  if (key.startsWith(DRAFTS)) {
    return Object(stored).level ? [[itemId(game, "draft", name), stored]] : [];
  }
  if (name === "code") return [[itemId(game, "code"), stored]];
  if (name === "versions") {
    return listIn<Version>(stored).filter((each) => each?.source).map((version) =>
      versionItem(game, version)
    );
  }
  const { passed, kept, task } = Object(stored);
  const grounds = listIn<Ground>(kept).filter((each) => each?.round);
  // The task was stored by its label, if it was Classic or a kept ground.
  const labelled = grounds.find(({ label }) => label === task);
  const taskId = task === "Classic" ? "classic" : labelled ? groundId(labelled) : task;
  return [
    ...listIn<string>(passed).map((
      lesson,
    ): Items[number] => [itemId(game, "passed", lesson), true]),
    ...grounds.map((ground) => groundItem(game, ground)),
    ...taskId ? [[itemId(game, "task"), taskId]] satisfies Items : [],
  ];
}
