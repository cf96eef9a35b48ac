// Puts other code in the editor: a file, an earlier version, or code for the other language's lab.

import { pages } from "../../protocol/paths.ts";
import { type LanguageId, languageOfFile, LANGUAGES } from "../../protocol/pilots.ts";
import { openPilotFile } from "../pilot/pilot-file.ts";
import type { Lab } from "./lab.ts";
import { Workbook } from "./workbook.ts";

export function replaceCode({ book, requests }: Lab, source: string, cause: string): void {
  book.replace(source, cause);
  requests.tell(
    book.work.whereabouts === "nowhere"
      ? "The code is replaced. What you had is under Versions, but is not saved yet."
      : "The code is replaced. What you had is under Versions.",
  );
}

export async function openFile(lab: Lab, file: File): Promise<void> {
  const opened = await openPilotFile(file);
  if (typeof opened === "string") return lab.requests.refuse(opened);
  const language = languageOfFile(file.name) ?? lab.language.id;
  if (language === lab.language.id) replaceCode(lab, opened.source, "Before opening a file");
  else await switchLanguage(lab, language, opened.source);
}

/** Each language keeps its own code. With `source`, that becomes the other language's. */
export async function switchLanguage(
  lab: Lab,
  language: LanguageId,
  source?: string,
): Promise<void> {
  const { game, book, work, log, task, player: { platform }, requests } = lab;
  const fixed = task.value.set?.language;
  if (fixed && fixed !== language) {
    return requests.refuse(`This task is set in ${LANGUAGES[fixed].title}.`);
  }
  if (source) {
    new Workbook(work, platform.now, {
      game: game.id,
      task: book.cover.task,
      language,
      starter: "",
    })
      .replace(source, "Before other code came in");
  }
  log.language = language;
  if (work.whereabouts === "nowhere" && !await work.flush()) {
    return requests.refuse("Your code is not saved anywhere yet, so this page stays open.");
  }
  platform.go(
    pages.lab(game.id, { task: book.cover.task, language }) +
      (lab.panel.value === "Hand in" ? "#hand-in" : ""),
  );
}
