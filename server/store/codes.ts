import { randomBelow } from "./digest.ts";

/** It has none of 0 O Q D, 1 I L, 2 Z, 5 S, 8 B or U V, and no vowel to spell a word with. */
const ALPHABET = "34679CFGHJKMNPRTWXY";
const ROOM_CODE_LENGTH = 6;

export function newCode(length = ROOM_CODE_LENGTH): string {
  return Array.from({ length }, () => ALPHABET[randomBelow(ALPHABET.length)]).join("");
}

/** Reads a code as people type it. It is undefined if no code could be meant. */
export function readCode(typed: string, length = ROOM_CODE_LENGTH): string | undefined {
  const code = typed.slice(0, 10 * length).normalize("NFKC").replace(/%20|[\s\p{Pd}.,]/gu, "")
    .toUpperCase();
  const isCode = code.length === length && [...code].every((letter) => ALPHABET.includes(letter));
  return isCode ? code : undefined;
}
