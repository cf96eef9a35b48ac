import { randomBelow } from "./digest.ts";

/** Leaves out look-alikes (0 O Q D, 1 I L, 2 Z, 5 S, 8 B, U V), and vowels, which spell words. */
const ALPHABET = "34679CFGHJKMNPRTWXY";
const ROOM_CODE_LENGTH = 6;

export function newCode(length = ROOM_CODE_LENGTH): string {
  return Array.from({ length }, () => ALPHABET[randomBelow(ALPHABET.length)]).join("");
}

/** Finds the code in one of our links. */
const IN_LINK = /(?:\/r\/|[?#&]code=)((?:[\w-]|%20)+)/i;
const MAX_TYPED_LENGTH = 500;

/** Reads a code as people type or paste it. Returns undefined if no code could be meant. */
export function readCode(typed: string, length = ROOM_CODE_LENGTH): string | undefined {
  const text = typed.slice(0, MAX_TYPED_LENGTH).normalize("NFKC");
  // A label, as in "Code: ABC DEF", ends at its colon.
  const code = (text.match(IN_LINK)?.[1] ?? text.split(":").at(-1)!)
    .replace(/%20|[\s\p{P}\p{Cf}<>`]/gu, "").toUpperCase();
  const isCode = code.length === length && [...code].every((letter) => ALPHABET.includes(letter));
  return isCode ? code : undefined;
}
