// What to say of each mistake in Python.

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

export const FOREIGN_NAMES: Language["foreignNames"] = [
  [/^true$/, "Write `True`, with a capital."],
  [/^false$/, "Write `False`, with a capital."],
  [/^(null|none|undefined)$/, "For no buttons, write `0`. For no value, write `None`."],
  [/^(console|Print)$/, "To show a value, write `print(…)`."],
  [/^Math$/, "Write `math` in small letters, and put `import math` at the top."],
  [/^(sqrt|floor|ceil|hypot|copysign)$/, "Write `math.$1`, and put `import math` at the top."],
  [/^(sleep|wait)$/, CANNOT_WAIT],
];

function withoutMargin(source: string): string {
  const margin = source.match(/^[ \t]*(?=\S)/m)![0];
  return source.replace(new RegExp(`^${margin}`, "gm"), "");
}

export const HINTS: Hint[] = [
  {
    cause: /^no pilot/,
    code: /^def (\w+)/m,
    hint: "The function must be called `pilot`, and not `$1`.",
  },
  { cause: /^no pilot/, hint: "Put your code under `def pilot(state):`." },
  {
    cause: /'return' outside function/,
    hint: "This `return` is outside the pilot. Put your lines under `def pilot`, with 4 spaces " +
      "before each.",
  },
  {
    cause: /^(Syntax|Indentation)Error/,
    code: /^\s*\+/,
    hint: "Take the `+` off the start of each line. It only shows what is new.",
  },
  {
    cause: /^TabError|unindent does not match|unexpected indent/,
    code: /^ *\t/,
    hint: "This line starts with a tab, and others with spaces.",
    mend: { label: "Use spaces", change: (source) => source.replaceAll("\t", "    ") },
  },
  {
    cause: /unexpected indent/,
    code: /^\s+(?:from|import|def)\b/,
    hint: "This line must start at the very left.",
    mend: { label: "Move the code left", change: withoutMargin },
  },
  {
    cause: /expected an indented block after .* on line (\d+)/,
    hint: "Line $1 ends in `:`, so the line under it must start 4 spaces further right.",
  },
  {
    cause: /unexpected indent/,
    hint: "This line starts too far right. Line it up with the one above.",
  },
  {
    cause: /^(IndentationError|TabError)/,
    hint: "This line does not line up with any above it. Start it with 4 spaces, or 8, or 12.",
  },
  ...SYNTAX_HINTS,
  inSyntax(/\b(else\s+if|elseif|elsif)\b/, "For `$1`, write `elif`."),
  inSyntax(/\belse\s+[^\s:].*:/, "`else` takes no question. To ask one, write `elif`."),
  inSyntax(/&&/, "For `&&`, write `and`."),
  inSyntax(/\|\|/, "For `||`, write `or`. To join buttons, use one `|`."),
  inSyntax(/!(?!=)/, "For `!`, write `not`."),
  inSyntax(/===/, "For `===`, write `==`."),
  inSyntax(/^\s*\/\/|[:;]\s*\/\//, "A comment starts with `#`."),
  inSyntax(
    /^\s*(?:if|else|elif|def|for|while)\b.*\{\s*$/,
    "Python has no `{ }` here. End the line with `:`.",
  ),
  inSyntax(/^\s*(let|const|var|int|float)\s+\w/, "Take out `$1`. A name and `=` are enough."),
  inSyntax(/([\w.]+)\+\+/, "Write `$1 += 1`."),
  inSyntax(
    /slow-burn|slow burn|from\s+["']/,
    "Write `from slow_burn import UP`, with an underscore.",
  ),
  inSyntax(/^\s*def\s+\w+\s*:/, "A function's name needs brackets after it: `def pilot(state):`."),
  inSyntax(/^\s*print\s+[^\s(]/, "Put brackets around what you print, as in `print(x)`."),
  inSyntax(/^\s*(?:el)?if\b[^=<>!]*=(?!=)/, "To ask whether two are equal, write `==`."),
  inSyntax(/\bif\b.*\d,\d/, "Write a decimal with a point, as in `2.5`."),
  inSyntax(/^\s*(\w+[ -]\w+)\s*=[^=]/, "`$1` must be one word, such as `wanted_speed`."),
  inSyntax(new RegExp(`\\b${BUTTON} +${BUTTON}\\b`), "Join buttons with `|`, as in `UP | LEFT`."),
  { cause: /expected ':'/, hint: "Put `:` at the end of this line." },
  { cause: /unterminated .*string/, hint: "A quote is not closed on this line." },
  inSyntax(
    /^\s*(else|elif)\b/,
    "This `$1` must line up with its `if`, with no other line at that depth between them.",
  ),
  {
    cause: /^SyntaxError/,
    hint: "Look for a missing bracket, colon or comma, on this line or just above it.",
  },
  NAME_TAKEN,
  { cause: /input\(\)/, hint: CANNOT_TYPE },
  { cause: /time\.sleep\(\)/, hint: CANNOT_WAIT },
  { cause: /No module named 'slow.?burn'/i, hint: "The kit is called `slow_burn`." },
  {
    cause: /No module named '([\w.]+)'/,
    hint: "There is no `$1` here. A pilot can import `slow_burn`, and Python's own modules, such " +
      "as `math` and `random`.",
  },
  {
    cause: /^(PermissionError|OSError)|cannot do that here/,
    hint: "Here a pilot has no files, network or other programs.",
  },
  { cause: /^SystemExit/, hint: "A pilot cannot end its round. Return `0` to press nothing." },
  {
    cause: /pilot\(\) missing/,
    code: /^\S.*pilot\(|^pilot\(/,
    hint: "Delete this line. The game calls the pilot for you.",
  },
  { cause: /pilot\(\) missing/, hint: "A pilot is given two things: `def pilot(state, memory):`." },
  {
    cause: /^TypeError.*'Record'(?! object is not)/,
    code: /(?:ship|pad|hero)\b(?!\.)/,
    hint: WHOLE_PART,
  },
  {
    cause: /'tuple' (and|object has no)|and 'tuple'/,
    hint: "That is a pair, x and y. Take it apart, as in `x, y = pointOf(cell)`.",
  },
  {
    cause: /bytes-like object is required, not 'str'/,
    hint: "Take away the quotes. A kind of cell is a name, such as `FIRE`.",
  },
  {
    cause: /^UnboundLocalError.*'(\w+)'/,
    hint:
      "`$1` has no value yet. Set it above this line. To keep it from tick to tick, put it in " +
      "`memory`.",
  },
  {
    cause: /^KeyError: '(\w+)'|'Memory' object has no attribute '(\w+)'/,
    hint: '`memory` starts empty. Give it a first value, as in `memory.setdefault("$1", 0)`.',
  },
  {
    cause: /'(?:State|Record)' object is not subscriptable/,
    hint: "Use a dot, and no `[ ]`, as in `state.tick`.",
  },
  {
    cause: /module 'math' has no attribute '(abs|min|max|round)'/,
    hint: "Write `$1`, with no `math.`",
  },
  { cause: /has no attribute 'length'/, hint: "For the length of a list, write `len(…)`." },
  { cause: /has no attribute 'push'/, hint: "To add to a list, write `.append(…)`." },
  {
    cause: /'NoneType' object/,
    hint:
      "Something on this line is `None`, which means that it is not there yet. Check it with `if` first.",
  },
  {
    cause: /has no attribute '(\w+)'/,
    hint: "Check the spelling of `$1`, and of what comes before it.",
  },
  {
    cause: /object is not callable/,
    hint: "That is a value, and not a function. Take away the `( )` after it.",
  },
  {
    cause: /concatenate str|'str' and|and 'str'/,
    hint:
      'Text and numbers do not mix. Take the quotes off a number, or print with commas: `print("y", y)`.',
  },
  { cause: /^IndexError/, hint: "That list has no such item yet. Check its `len(…)` first." },
  { cause: /^ZeroDivisionError/, hint: "This divides by 0. Check the number with `if` first." },
  {
    cause: /indices must be integers/,
    hint: "An index must be a whole number. Divide with `//`, or use `round(…)`.",
  },
  {
    cause: /math domain|nonnegative input/,
    hint: "A number below 0 has no square root. Use `abs(…)` or `max(…, 0)`.",
  },
  {
    cause: /unpack/,
    hint:
      "The names before `=` must be as many as the values after it. A cell is one number: `pointOf(cell)` gives x and y.",
  },
  {
    cause: /missing \d+ required|positional argument/,
    hint: "Look this function up under Help, and count what it takes.",
  },
  ...ANSWER_HINTS,
];

export const CAUTIONS: Language["cautions"] = [
  [/\breturn[ \t]*\n\s*(?:UP|DOWN|LEFT|RIGHT)\b/, "Put the buttons on the same line as `return`."],
  [
    /\b(?<=^\1return\b[^\n]*\n+( +))\w/m,
    "This line never runs, because the `return` above it ends the pilot first. If it should not be " +
    "inside the `if`, move it left with Shift+Tab. If it should, delete one of the two.",
  ],
  [
    /^def pilot\b(?<=^def pilot\b[^]*^def pilot)/m,
    "There are two pilots in this code, and only this one counts. Delete one of them.",
  ],
  [/^ +([\w.]+) *==[^\n:]*$/m, "`==` only asks a question. To change `$1`, write one `=`."],
  ...SHARED_CAUTIONS,
];
