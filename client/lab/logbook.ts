// What a player has done in one game's lab, apart from their code.

import { computed, type ReadonlySignal } from "@preact/signals";
import { GAME_IDS } from "../../game/registry.ts";
import { type LanguageId, USUAL_LANGUAGE } from "../../protocol/pilots.ts";
import { itemId } from "../../protocol/work-items.ts";
import { type Ground, groundItem } from "../work/grounds.ts";
import type { Work } from "../work/work.ts";

export class Logbook {
  readonly kept: ReadonlySignal<Ground[]> = computed(() =>
    this.work.list<Ground>(itemId(this.game, "ground")).map(([, ground]) => ground)
  );

  constructor(private work: Work, private game: string) {}

  /** The id of the task that was chosen last, on any device. */
  get task(): string | undefined {
    return this.work.get(itemId(this.game, "task"));
  }

  set task(id: string) {
    this.work.put(itemId(this.game, "task"), id);
  }

  /** The language that was chosen last for this game, or else for another. */
  get language(): LanguageId {
    const chosen = [this.game, ...GAME_IDS].map((id) =>
      this.work.get<LanguageId>(itemId(id, "language"))
    );
    return chosen.find(Boolean) ?? USUAL_LANGUAGE;
  }

  set language(language: LanguageId) {
    if (language !== this.language) this.work.put(itemId(this.game, "language"), language);
  }

  hasPassed(lesson: string, language: LanguageId): boolean {
    return !!this.work.get(this.passOf(lesson, language));
  }

  pass(lesson: string, language: LanguageId): void {
    this.work.put(this.passOf(lesson, language), true);
  }

  keep(ground: Ground): void {
    this.work.put(...groundItem(this.game, ground));
  }

  private passOf(lesson: string, language: LanguageId): string {
    return itemId(
      this.game,
      "passed",
      language === USUAL_LANGUAGE ? lesson : `${language}-${lesson}`,
    );
  }
}
