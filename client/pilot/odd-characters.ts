// Finds what a document, a slide or a chat has put into code, which looks right and does not run.

import { codeIn, type Language } from "./language.ts";

export interface OddCharacter {
  from: number;
  to: number;
  /** Such as "a curly quote". */
  name: string;
  /** What was meant. */
  plain: string;
}

const KINDS: [odd: RegExp, name: string, plain: string][] = [
  [/[“”„‟″«»]/, "a curly quote", '"'],
  [/[‘’‚‛′´]/, "a curly quote", "'"],
  [/[\p{Pd}−]/u, "a long dash", "-"],
  [/[\v\u2028\u2029\x85]/, "an invisible line break", "\n"],
  [/\p{Zs}/u, "an unusual space", " "],
  [/[\p{C}\ufe0f]/u, "an invisible character", ""],
  [/[×·∗]/, "a times sign", "*"],
  [/÷/, "a division sign", "/"],
  [/≤/, "the sign ≤", "<="],
  [/≥/, "the sign ≥", ">="],
  [/≠/, "the sign ≠", "!="],
  [/[⇒→]/, "an arrow", "=>"],
  [/²/, "a raised 2", " ** 2"],
];

/** Any character beyond plain text, except the letters of other alphabets, which names may have. */
const ODD = /[^\t\n\r -~\p{L}\p{Mn}\p{Mc}\p{Nd}]|\ufe0f/gu;
const FENCE = /^[ \t]*```\w*[ \t]*$\n?/gm;
/** A name in quotes that must be exact. */
const QUOTED_NAME = /(?<=\b(?:from|game\s*=)\s*["'])[^"'\n]+/g;

export function oddCharactersIn(language: Language, source: string): OddCharacter[] {
  const fences = Array.from(source.matchAll(FENCE), ({ 0: text, index: from }) => (
    { from, to: from + text.length, name: "a line of backticks from a chat", plain: "" }
  ));
  let code = codeIn(language, source.replace(FENCE, (text) => " ".repeat(text.length)));
  for (const { 0: name, index } of source.matchAll(QUOTED_NAME)) {
    if (/["']/.test(code[index - 1])) {
      code = code.slice(0, index) + name + code.slice(index + name.length);
    }
  }
  const found = [...code.matchAll(ODD)]
    .filter(([odd]) => !(language.takesAnySpace && /[\p{Zs}\ufeff]/u.test(odd)))
    .map(({ 0: odd, index: from }) => {
      const usual = odd.normalize("NFKC").replace(/[^ -~]/g, "");
      const [, name = `the character ${odd}`, plain = usual] = KINDS.find(([kind]) =>
        kind.test(odd)
      ) ?? [];
      return { from, to: from + odd.length, name, plain };
    });
  return [...fences, ...found].sort((a, b) => a.from - b.from);
}

export function withPlainCharacters(source: string, odd: OddCharacter[]): string {
  return odd.reduceRight(
    (text, { from, to, plain }) => text.slice(0, from) + plain + text.slice(to),
    source,
  );
}

export function oddCharacterText({ name, plain }: OddCharacter): string {
  const meant = plain.trim() ? `Code needs \`${plain.trim()}\`.` : "Code cannot have that.";
  return `There is ${name} here. ${meant}`;
}
