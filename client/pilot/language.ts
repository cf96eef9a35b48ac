// All that differs between the languages, on a page or in the command. Each has a folder, with its
// worker beside it. A page imports only the language that it needs.

import type { GameId } from "../../game/registry.ts";
import type { LanguageId } from "../../protocol/pilots.ts";

export interface Language {
  id: LanguageId;
  /** What writes a line to the log. */
  log: string;
  /** What copies a state. */
  copy: string;
  indent: string;
  /** Matches each comment and each string. */
  words: RegExp;
  /** Whether unusual spaces, such as a no-break space, count as spaces. */
  takesAnySpace: boolean;
  starter(game: GameId): string;
  /** Rewrites code that is made of the kit's names, such as `state.physics.maxLandingSpeed`. */
  spell(code: string): string;
  /** Rewrites a type or a signature of the reference. */
  spellType(type: string): string;
  /** The modules that a beginner uses without importing them. */
  modules: string[];
  /** The change that imports one of those, or a name from the kit, unless the code has it already. */
  importing(name: string, source: string): { from: number; insert: string } | undefined;
  /** What to say of a name that is unknown here, and that a beginner knows from elsewhere. */
  foreignNames: [name: RegExp, hint: string][];
  /** The first that fits an error is used. */
  hints: Hint[];
  /** Code that runs, and seldom does what was meant. */
  cautions: [code: RegExp, hint: string][];
}

/**
 * In a hint, $1 is the first group of `code`, or else of `cause`. Code is matched with its comments
 * and the insides of its strings blanked, on the error's line if it has one.
 */
export interface Hint {
  cause: RegExp;
  code?: RegExp;
  hint: string;
  mend?: { label: string; change(source: string): string };
}

/** Rewrites whatever a text has in backticks. */
export function spellIn(language: Language, text: string): string {
  return text.replace(/`[^`]+`/g, (code) => language.spell(code));
}

/** The source with its comments and the insides of its strings blanked. All else keeps its place. */
export function codeIn({ words }: Language, source: string): string {
  const blank = (text: string) => text.replace(/[^\n]/g, " ");
  return source.replace(
    words,
    (text) => /^["'`]/.test(text) ? text[0] + blank(text.slice(1, -1)) + text[0] : blank(text),
  );
}

export function lineAt(source: string, index: number): number {
  return source.slice(0, index).split("\n").length;
}
