// Tells when two pilots are the same but for their names, comments and spacing.

import { codeIn } from "../../../client/pilot/language.ts";
import { ALL_LANGUAGES } from "../../../client/pilot/languages.ts";
import { REFERENCE } from "../../../client/pilot/reference.ts";
import { USUAL_LANGUAGE } from "../../../protocol/pilots.ts";
import type { StoredPilot } from "../../rooms/records.ts";
import { digest } from "../../store/digest.ts";

const KEYWORDS =
  `if else elif for while return and or not in of is def function lambda break continue
  true false True False None null abs min max len round int sum Math math`.split(/\s+/);
/** Lines that say nothing of how a pilot flies. */
const PREAMBLE = /^\s*(?:import\s*\{[^}]*\}|import\b|from\b|(?:export const )?game\s*=).*$/gm;
/** Words that two writers of one program may well differ in. */
const NOISE = new Set(["const", "let", "var", ";", "{", "}", '"', "'"]);

const bare = (name: string) => name.toLowerCase().replace(/[_?]/g, "");
const FIELDS = new Set(
  Object.values(REFERENCE.shapes).flat().flatMap(({ fields }) =>
    fields.map(({ name }) => bare(name))
  ),
);

export function likenessOf({ source, language: id = USUAL_LANGUAGE }: StoredPilot): string {
  const language = ALL_LANGUAGES[id];
  const fixed = new Set([...KEYWORDS, ...REFERENCE.kit.map(({ name }) => language.spell(name))]);
  const code = codeIn(language, source).replace(/\s+/g, (gap) => gap.includes("\n") ? "\n" : " ")
    .replace(PREAMBLE, "")
    .replace(/(\bpilot\s*\([^,()]*),[^()]*\)/, "$1)");
  const tokens = code.match(/\d+\.?\d*|[\p{L}_$][\p{L}\d_$]*|\S/gu) ?? [];
  const numbers = new Map<string, string>();
  const plain = tokens.filter((token) => !NOISE.has(token)).map((token, i, all) => {
    if (/^\d/.test(token)) return String(Number(token));
    const isOwnName = /^[\p{L}_$]/u.test(token) && !fixed.has(token) &&
      (all[i - 1] !== "." || !FIELDS.has(bare(token)));
    if (isOwnName && !numbers.has(token)) numbers.set(token, `#${numbers.size}`);
    return isOwnName ? numbers.get(token) : token;
  });
  return digest(plain.join(" "));
}
