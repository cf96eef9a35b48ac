// Turns a pilot's error into words that lead a beginner to the mend. The lab, a tournament and the
// command all use it.

import { LANGUAGE_IDS, type LanguageId, LANGUAGES } from "../../protocol/pilots.ts";
import type { PilotError } from "./errors.ts";
import { type Help, nameOf } from "./help.ts";
import { codeIn, type Language, lineAt } from "./language.ts";
import { hintForName, missingFields } from "./names.ts";
import { oddCharactersIn, oddCharacterText, withPlainCharacters } from "./odd-characters.ts";

export interface Advice {
  line?: number;
  /** Names from the code are in backticks. */
  hint?: string;
  /** A change that can be made for the pilot's author, and the code as it would then be. */
  mend?: { label: string; source: string };
  /** The language that the code seems to be in, if that is not the one that was chosen. */
  otherLanguage?: LanguageId;
  /** Set if some of it is in the chosen language too, so that it would run in neither. */
  isMixed?: boolean;
}

const SIGNS: Record<LanguageId, RegExp> = {
  javascript:
    /^\s*(?:(?:export\s+default\s+)?function\b\s*\w*\s*\(|export\s+(?:default|const)\b|import\s*\{)/m,
  python: /^\s*(?:def \w+\(.*\)\s*:|from \w+ import )/m,
};
const UNKNOWN_NAME =
  /^ReferenceError: (?:(\w+) is not defined|Can't find variable: (\w+)|assignment to undeclared variable (\w+))|name '(\w+)' is not defined|(?:export named:?|binding name|import name) '(\w+)'/;
const [MOST_LINES, MOST_COLUMNS] = [1000, 200];
const PAIRS = "()[]{}";

export function explain(help: Help, source: string, error: PilotError): PilotError & Advice {
  if (!error.cause || error.file) return error;
  const code = outlineOf(help.language, source);
  const isHere = ({ line }: Advice) => !error.line || line === error.line;
  const isInSyntax = /^(Syntax|Indentation|Tab)Error|^no pilot/.test(error.cause);
  const isOfAValue = /^(TypeError|AttributeError|returned (undefined|None|NaN))/.test(error.cause);
  const advice = adviceBeforeRun(help.language, source) ??
    adviceOnName(help, source, code, error) ??
    (isOfAValue ? cautionsIn(help, source).find(isHere) : undefined) ??
    (isInSyntax
      ? adviceOnBrackets(codeIn(help.language, source), help.language, error)
      : undefined) ??
    adviceFromHints(help.language, source, code, error);
  return { ...error, ...advice, line: advice?.line ?? error.line };
}

/** What is wrong in a way that can be seen without running the code. */
export function adviceBeforeRun(language: Language, source: string): Advice | undefined {
  const code = outlineOf(language, source);
  const otherLanguage = LANGUAGE_IDS.find((id) => id !== language.id && SIGNS[id].test(code));
  if (otherLanguage) {
    const [theirs, ours] = [LANGUAGES[otherLanguage].title, LANGUAGES[language.id].title];
    const sign = SIGNS[otherLanguage].exec(code)!;
    const line = lineAt(code, sign.index + sign[0].length);
    return {
      line,
      otherLanguage,
      isMixed: SIGNS[language.id].test(code),
      hint: `This looks like ${theirs}, and ${ours} is chosen.`,
    };
  }
  const odd = oddCharactersIn(language, source);
  if (odd.length === 0) return undefined;
  const more = odd.length > 1 ? ` ${odd.length} such places are marked.` : "";
  return {
    line: lineAt(source, odd[0].from),
    hint: oddCharacterText(odd[0]) + more,
    mend: {
      label: odd.length > 1 ? "Mend them all" : "Mend it",
      source: withPlainCharacters(source, odd),
    },
  };
}

/** Places where code that runs seldom does what was meant, from the top down. */
export function cautionsIn(help: Help, source: string): Advice[] {
  const code = outlineOf(help.language, source);
  const found = help.language.cautions.flatMap(([pattern, hint]) => {
    const match = pattern.exec(code);
    return match ? { line: lineOf(match), hint: filled(help.language, hint, match) } : [];
  });
  return [...missingFields(help, code), ...found].sort((a, b) => a.line - b.line);
}

function adviceOnName(
  help: Help,
  source: string,
  code: string,
  error: PilotError,
): Advice | undefined {
  const name = error.cause!.match(UNKNOWN_NAME)?.findLast(Boolean);
  if (!name) return undefined;
  const importable = [...help.kit.map(nameOf), ...help.language.modules];
  if (importable.includes(name) && help.language.importing(name, source)) {
    const isBorrowed = (each: string) =>
      new RegExp(/^[A-Z]/.test(each) ? `(?<![.\\w])${each}\\b` : `(?<![.\\w])${each}\\(`).test(
        code,
      ) &&
      !new RegExp(`\\b(?:def|function|const|let|var)\\s+${each}\\b|\\b${each}\\s*=[^=]`).test(code);
    const lacking = [name, ...importable.filter((each) => each !== name && isBorrowed(each))]
      .filter((each) => help.language.importing(each, source));
    const imported = lacking.reduce((text, each) => {
      const { from, insert } = help.language.importing(each, text)!;
      return text.slice(0, from) + insert + text.slice(from);
    }, source);
    return {
      hint: `\`${lacking.join("`, `")}\` must be imported at the top of the code.`,
      mend: { label: lacking.length > 1 ? "Import them" : `Import ${name}`, source: imported },
    };
  }
  const line = code.split("\n")[error.line! - 1] ?? "";
  const isSet = error.cause!.startsWith("Reference") &&
    new RegExp(`^\\s*${name}\\s*=[^=]`).test(line);
  const isMade = new RegExp(`\\b(?:let|const)\\s+${name}\\b`).test(code);
  if (isMade) {
    return {
      hint: `\`${name}\` exists only inside the \`{ }\` where it is made. Make it above them.`,
    };
  }
  return {
    hint: isSet ? `To make a new name, write \`let ${name} =\`.` : hintForName(help, name, code),
  };
}

/** An engine names the place where it gave up, which may be far below a bracket that is left open. */
function adviceOnBrackets(code: string, language: Language, error: PilotError): Advice | undefined {
  const line = code.split("\n")[error.line! - 1]?.slice(0, MOST_COLUMNS) ?? "";
  if (
    language.hints.some(({ cause, code }) => cause.test(error.cause!) && code?.test(line))
  ) {
    return undefined;
  }
  const open: RegExpExecArray[] = [];
  for (const bracket of code.matchAll(/[()[\]{}]/g)) {
    const at = PAIRS.indexOf(bracket[0]);
    if (at % 2 === 0) open.push(bracket);
    else if (open.at(-1)?.[0] === PAIRS[at - 1]) open.pop();
    else if (open.some(([other]) => other === PAIRS[at - 1])) break;
    else {
      const hint = `This \`${bracket[0]}\` closes nothing. Delete it, or add the \`${
        PAIRS[at - 1]
      }\` that is missing.`;
      return { line: lineOf(bracket), hint };
    }
  }
  const last = open.at(-1);
  const closing = last && PAIRS[PAIRS.indexOf(last[0]) + 1];
  return last &&
    {
      line: lineOf(last),
      hint: `The bracket \`${last[0]}\` is never closed. Add its \`${closing}\`.`,
    };
}

function adviceFromHints(
  language: Language,
  source: string,
  code: string,
  error: PilotError,
): Advice | undefined {
  const scope = error.line ? code.split("\n")[error.line - 1] ?? "" : code;
  for (const { cause, code: pattern, hint, mend } of language.hints) {
    const [inCause, inCode] = [cause.exec(error.cause!), pattern?.exec(scope)];
    if (!inCause || inCode === null) continue;
    const mended = mend?.change(source) ?? source;
    return {
      line: error.line ?? (inCode && lineOf(inCode)),
      hint: filled(language, hint, inCode?.[1] ? inCode : inCause),
      mend: mended === source ? undefined : { label: mend!.label, source: mended },
    };
  }
}

/** The code alone, cut to a size on which no pattern is slow. A host's page searches strangers' code. */
function outlineOf(language: Language, source: string): string {
  return codeIn(language, source).split("\n", MOST_LINES)
    .map((line) => line.slice(0, MOST_COLUMNS).trimEnd()).join("\n");
}

function lineOf(match: RegExpExecArray): number {
  return lineAt(match.input, match.index + match[0].search(/\S|$/));
}

function filled(language: Language, hint: string, match: RegExpExecArray): string {
  const kitSpelt = hint.replace(/\b(cellAt|cellsOf|pointOf)\b/g, (name) => language.spell(name));
  return kitSpelt.replaceAll("$1", () => match.slice(1).find(Boolean) ?? "");
}
