// Every language at once, for a tournament and the command. A lab imports only its own.

import type { GameId } from "../../game/registry.ts";
import type { LanguageId } from "../../protocol/pilots.ts";
import { errorText, type PilotError } from "./errors.ts";
import { explain } from "./explain.ts";
import { Help } from "./help.ts";
import { JAVASCRIPT } from "./javascript/language.ts";
import type { Language } from "./language.ts";
import { PYTHON } from "./python/language.ts";

export const ALL_LANGUAGES: Record<LanguageId, Language> = {
  javascript: JAVASCRIPT,
  python: PYTHON,
};

export interface Code {
  source: string;
  language: LanguageId;
}

/** An error and its mend, on one line. */
export function explainedText(game: GameId, { source, language }: Code, error: PilotError): string {
  return errorText(explain(new Help(game, ALL_LANGUAGES[language]), source, error));
}
