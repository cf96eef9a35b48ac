import { Problem } from "../protocol/problem.ts";
import { isProfane } from "./profanity.ts";

export const MAX_NAME_LENGTH = 20;

/** More than the longest emoji needs, and too few to pile accents over the neighbouring rows. */
const MAX_CHARACTER_UNITS = 16;
/** Normalising can shrink a text to a quarter. */
const MAX_TYPED_UNITS = 4 * MAX_NAME_LENGTH * MAX_CHARACTER_UNITS;
const TOO_LONG = `A name can have at most ${MAX_NAME_LENGTH} characters. Shorten it.`;
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
const DIRECTION_OVERRIDE = /[\u202a-\u202e\u2066-\u2069]/;
const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

const segmenter = new Intl.Segmenter();

/** The name as it will be stored. Throws a `Problem` that says why, if it cannot be. */
export function cleanName(typed: string): string {
  const trimmed = typed.trim();
  // Normalising takes time in the square of the length, so the length is checked first.
  if (trimmed.length > MAX_TYPED_UNITS) throw new Problem("bad-name", TOO_LONG);
  const name = trimmed.replace(/\p{Zs}+/gu, " ").normalize("NFC");
  const fault = faultIn(name);
  if (fault) throw new Problem("bad-name", fault);
  return name;
}

function faultIn(name: string): string | undefined {
  if (name === "") return "A name needs at least one character.";
  if (CONTROL.test(name)) return "A name cannot hold control characters, such as a line break.";
  if (DIRECTION_OVERRIDE.test(name)) return "A name cannot hold direction-override characters.";
  if (!VISIBLE.test(name)) return "That name is invisible. Use at least one visible character.";
  if (name.length > MAX_NAME_LENGTH * MAX_CHARACTER_UNITS) return TOO_LONG;
  const characters = [...segmenter.segment(name)];
  if (characters.length > MAX_NAME_LENGTH) return TOO_LONG;
  if (characters.some(({ segment }) => segment.length > MAX_CHARACTER_UNITS)) {
    return "That name piles too many marks on one character. Use fewer.";
  }
  if (isProfane(name)) return "That name reads as profanity. Choose another.";
}

/** Four characters that tell two players of one name apart. */
export function tagOf(playerId: string): string {
  return (parseInt(playerId.slice(0, 8), 16) % 36 ** 4).toString(36).toUpperCase().padStart(4, "0");
}

/** What tells a page which entry is its viewer's own. Unlike a tag, no two players share it. */
export function refOf(playerId: string): string {
  return playerId.slice(0, 16);
}
