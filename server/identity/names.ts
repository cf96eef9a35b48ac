import * as v from "valibot";
import { messageOf, Problem } from "../../protocol/problem.ts";
import { isProfane } from "./profanity.ts";

export const MAX_NAME_LENGTH = 20;

/** More than the longest emoji needs, and too few to pile accents over the neighbouring rows. */
const MAX_CHARACTER_UNITS = 16;
/** Normalising can shrink a text to this part of its length. */
const MOST_SHRINKING = 4;
const CONTROL = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
const DIRECTION_OVERRIDE = /[\u202a-\u202e\u2066-\u2069]/;
const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

const segmenter = new Intl.Segmenter();

/** Returns a name as it will be stored, or throws a `Problem` that says why it is refused. */
export function cleanName(typed: string): string {
  return cleanText(typed, "name", MAX_NAME_LENGTH);
}

/** Cleans a line of text that others will see. `noun` is what an error calls it. */
export function cleanText(typed: string, noun: string, maxLength: number): string {
  const text = wellFormedText(typed, noun, maxLength);
  if (!isProfane(text)) return text;
  throw new Problem("bad-name", `That ${noun} reads as profanity. Choose another.`);
}

/**
 * The schema of a stored line of text. It skips the profanity check, since a longer word list must
 * not make an old backup unreadable.
 */
export function textField(noun: string, maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return wellFormedText(dataset.value, noun, maxLength);
      } catch (error) {
        addIssue({ message: messageOf(error).replace(/\.$/, "") });
        return NEVER;
      }
    }),
  );
}

export const NameField = textField("name", MAX_NAME_LENGTH);

export function wellFormedText(typed: string, noun: string, maxLength: number): string {
  const refuse = (detail: string): never => {
    throw new Problem("bad-name", detail);
  };
  const aNoun = `${/^[aeiou]/.test(noun) ? "An" : "A"} ${noun}`;
  const tooLong = `${aNoun} can have at most ${maxLength} characters. Shorten it.`;
  const maxUnits = maxLength * MAX_CHARACTER_UNITS;
  // Normalising takes time in the square of the length, so the length is checked first.
  if (typed.trim().length > MOST_SHRINKING * maxUnits) refuse(tooLong);
  const text = typed.trim().replace(/\p{Zs}+/gu, " ").normalize("NFC");
  if (text === "") refuse(`${aNoun} needs at least one character.`);
  if (CONTROL.test(text)) refuse(`${aNoun} cannot hold control characters, such as a line break.`);
  if (DIRECTION_OVERRIDE.test(text)) refuse(`${aNoun} cannot hold direction-override characters.`);
  if (!VISIBLE.test(text)) refuse(`That ${noun} is invisible. Use at least one visible character.`);
  if (text.length > maxUnits) refuse(tooLong);
  const characters = [...segmenter.segment(text)];
  if (characters.length > maxLength) refuse(tooLong);
  if (characters.some(({ segment }) => segment.length > MAX_CHARACTER_UNITS)) {
    refuse(`That ${noun} piles too many marks on one character. Use fewer.`);
  }
  return text;
}

/** A name's form for comparison, which ignores case, width, spacing and invisible characters. */
export function plainName(name: string): string {
  return name.normalize("NFKC").replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "").toLowerCase();
}

/** Four characters that tell two players of one name apart. */
export function tagOf(playerId: string): string {
  return (parseInt(playerId.slice(0, 8), 16) % 36 ** 4).toString(36).toUpperCase().padStart(4, "0");
}

/** The id by which a page finds its viewer's own entry. Unlike a tag, no two players share it. */
export function refOf(playerId: string): string {
  return playerId.slice(0, 16);
}
