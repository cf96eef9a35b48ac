// What to say of each mistake in JavaScript. Each browser words its errors in its own way, so a hint
// goes by the code where it can.

import type { Hint, Language } from "../language.ts";
import {
  ANSWER_HINTS,
  BUTTON,
  CANNOT_TYPE,
  CANNOT_WAIT,
  inSyntax,
  NAME_TAKEN,
  SHARED_CAUTIONS,
  SYNTAX_HINTS,
  WHOLE_PART,
} from "../shared-hints.ts";

const ONE_FILE =
  'Here a pilot is one file, with no network, page or storage. It can import only from `"slow-burn"`.';

export const FOREIGN_NAMES: Language["foreignNames"] = [
  [
    /^(fetch|XMLHttpRequest|WebSocket|localStorage|indexedDB|document|window|self|require)$/,
    ONE_FILE,
  ],
  [/^(setTimeout|setInterval|sleep|wait)$/, CANNOT_WAIT],
  [/^(prompt|input)$/, CANNOT_TYPE],
  [/^(print|alert|log|Console)$/, "To show a value, write `console.log(…)`."],
  [/^(True|False)$/, "Write `$1` in small letters."],
  [/^(If|While|For|Return)$/, "Write `$1` in small letters."],
  [/^None$/, "For no buttons, write `0`. For no value, write `null`."],
  [/^math$/, "Write `Math` with a capital."],
  [/^(abs|sqrt|min|max|round|floor|ceil|sign|hypot|random|pow)$/, "Write `Math.$1`."],
  [/^len$/, "For the length of a list, write `.length` after it."],
];

export const HINTS: Hint[] = [
  {
    cause: /^no pilot/,
    code: /\bfunction pilot\b/,
    hint: "Put `export default` before `function`.",
  },
  {
    cause: /^no pilot/,
    hint: "Put your code inside `export default function pilot(state) { … }`.",
  },
  { cause: /dynamically imported|module specifier|Importing a module|Module name/, hint: ONE_FILE },
  {
    cause:
      /Illegal return|return not in function|only valid inside functions|Return statement is not/,
    hint:
      "This `return` is outside the pilot. Move your lines up, to between the pilot's `{` and " +
      "its last `}`.",
  },
  {
    cause: /[Dd]uplicate export|(['"`])\.?(pilot|default)\1 has already/,
    hint: "There are two pilots in this code. Delete one of them.",
  },
  {
    cause: /(?:Identifier '|redeclaration of \w+ |variable twice: ')(\w+)/,
    hint:
      "`$1` is made twice. Delete the older line that makes it, or give one of them a new name.",
  },
  ...SYNTAX_HINTS,
  inSyntax(/\b(elif|elseif|elsif)\b/, "For `$1`, write `else if`."),
  inSyntax(/\band\b/, "For “and”, write `&&`."),
  inSyntax(/\bor\b/, "For “or”, write `||`."),
  inSyntax(/\bnot\b/, "For “not”, write `!`."),
  inSyntax(/#/, "A comment starts with `//`."),
  inSyntax(/\b(if|while)\s+[^\s(]/, "Put round brackets around the question, as in `$1 (a < b)`."),
  inSyntax(/\belse\s*\(/, "`else` takes no question. To ask one, write `else if (…)`."),
  inSyntax(/\b(int|float|double|bool|boolean)\s+\w+\s*=/, "For `$1`, write `let`."),
  inSyntax(
    /\b(?:let|const|var)\s+(\w+[ -]\w+)\s*=/,
    "`$1` must be one word, such as `wantedSpeed`.",
  ),
  inSyntax(new RegExp(`\\b${BUTTON} +${BUTTON}\\b`), "Join buttons with `|`, as in `UP | LEFT`."),
  inSyntax(
    /^\s*import\s+(\w+)\s*,/,
    'Put the names in `{ }`, as in `import { $1 } from "slow-burn"`.',
  ),
  inSyntax(/\bfunction\s+\w+\s*\{/, "A function's name needs brackets after it: `pilot(state)`."),
  inSyntax(/^[^"'`]*["'][^"'`]*$/, "A quote is not closed on this line."),
  {
    cause: /^SyntaxError.*else/,
    hint:
      "This `else` has no `if` just before it. Put `{ }` around the lines of the `if`, with no " +
      "`;` after its `)`.",
  },
  {
    cause: /^SyntaxError/,
    hint: "Look for a missing bracket, quote or comma, on this line or just above it.",
  },
  {
    cause: /([\w.]+) is not a function/,
    hint:
      "`$1` is not a function. If it is a value, take away the `( )` after it. If not, check its " +
      "spelling.",
  },
  {
    cause: /of undefined|of null|is undefined|undefined is not/,
    code: /\bmemory\.(\w+)/,
    hint: "`memory` starts empty. Give it a first value, as in `memory.$1 ??= []`.",
  },
  {
    cause: /of undefined|of null|is undefined|undefined is not/,
    code: /\[\w+\]/,
    hint: "That list has no such item yet. Check its `length` first.",
  },
  {
    cause: /of undefined|of null|is undefined|undefined is not/,
    hint:
      "Something on this line has no value. Check each name's spelling, and whether a list is empty.",
  },
  { cause: /not iterable/, hint: "That is not a list. Use `console.log` to see what it is." },
  NAME_TAKEN,
  {
    cause: /before initialization|uninitialized variable/,
    hint: "A name is used above the line that makes it. Move that line up.",
  },
  {
    cause: /constant variable|to const|readonly property/,
    hint: "A `const` cannot change. Make it with `let`.",
  },
  {
    cause: /read.only|not extensible|redefine/,
    hint: "What is built in cannot be changed. Use your own objects.",
  },
  ...ANSWER_HINTS,
];

export const CAUTIONS: Language["cautions"] = [
  [
    /\bif\s*\([\w.\s]+=(?![=>])/,
    "One `=` changes a value. To ask whether two are equal, write `===`.",
  ],
  [/\breturn[ \t]*\n\s*[^\s}]/, "Put the buttons on the same line as `return`."],
  [
    /\b(?<=[;{}]\s*\breturn\b[^;\n{}]*(?:;\s*|(?<=[\w)])[ \t]*\n\s*))(?!case\b|default\b|function\b)\w/,
    "This line never runs, because the `return` above it ends the pilot first. Move that `return` " +
    "to the end, or delete it.",
  ],
  [/\bif\s*\((?:[^()]|\([^()]*\))*\)\s*;/, "The `;` after the `)` ends this `if`. Take it out."],
  [
    /\bif\s*\([\w.\s-]+[<>]=?[\w.\s-]+[<>]=?[\w.\s-]+\)/,
    "Ask two questions, and join them with `&&`, as in `50 < y && y < 70`.",
  ],
  [
    new RegExp(`\\breturn\\s*\\(?${BUTTON}\\s*,`),
    "Join buttons with `|`, as in `return UP | LEFT`.",
  ],
  [/\b(?:ship|pad|hero)\s*[<>]/, WHOLE_PART],
  [
    /\b(memory\.\w+)\s*(?:\+\+|[-+]=)(?<!\1\s*(?:\?\?|\|\|)?=[^]*)(?![^]*\1\s*(?:\?\?|\|\|)?=)/,
    "`$1` has no value at first, so adding to it gives no number. Above this line, write `$1 ??= 0`.",
  ],
  ...SHARED_CAUTIONS,
];
