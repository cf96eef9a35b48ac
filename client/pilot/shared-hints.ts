// Hints and cautions that hold in every language.

import type { Hint, Language } from "./language.ts";

export const BUTTON = "(?:UP|DOWN|LEFT|RIGHT)";

export const WHOLE_PART =
  "A part such as `state.ship` holds many values. Pick one with a dot, as in " +
  "`state.ship.y` or `state.hero.cell`.";

export const CANNOT_WAIT =
  "A pilot cannot wait. It is called again on each tick, and `state.tick` tells the time.";

export const CANNOT_TYPE = "Nobody can type while a pilot runs. It has only `state` to go by.";

export const NAME_TAKEN: Hint = {
  cause: /^UnboundLocalError|before initialization|uninitialized variable/,
  code: /\b(\w+)\s*=[^=]*\b\1\(/,
  hint: "`$1` is the function's name. Give your value another name.",
};

export function inSyntax(code: RegExp, hint: string): Hint {
  return { cause: /^SyntaxError/, code, hint };
}

export const SYNTAX_HINTS: Hint[] = ([
  [
    /\b(Return|If|Else|Elif|While|For|Def|Function|Const|Let|Import|From|Export|RETURN|IF|ELSE)\b/,
    "Write `$1` in small letters.",
  ],
  [/\bif\b.*(=<|=>\s*-?\d)/, "In `$1`, the `=` must come second. Write `<=` or `>=`."],
  [
    /\b(re[trun]{3,5}(?<!return)|returm)\s+\w/,
    "Check the spelling of `$1`. Did you mean `return`?",
  ],
  [/^[A-Z][a-z']+(?: [a-z']+){2,}[:.!]?$/, "This line is a sentence, and not code. Delete it."],
  [/<>/, "For “is not equal to”, write `!=`."],
  [/\bthen\b/, "Take out `then`. An `if` does not need it."],
  [/(?<![\w.])\d+(?:\.\d+)?\s?(?:m|s|m\/s)\b/, "Write only the number, with no unit after it."],
  [/(?<![\w.])(\d+)[a-z(]/, "To multiply, put `*` after the `$1`."],
] as const).map(([code, hint]) => inSyntax(code, hint));

/** For a pilot that gives a wrong answer, or none in time. */
export const ANSWER_HINTS: Hint[] = [
  {
    cause: /^returned ["'](\w+)/,
    code: /\breturn\b.*["']/,
    hint: "Take away the quotes. A button is a name in capitals, as in `return UP`.",
  },
  {
    cause: /^returned ["']/,
    hint: "That is text. A button is a name with no quotes, such as `UP`.",
  },
  {
    cause: /^returned [[({]/,
    code: /\breturn\b.*[,[{]/,
    hint: "Join buttons with `|`, as in `return UP | LEFT`.",
  },
  {
    cause: /^returned (true|false)/i,
    hint: "That is the answer to a question, and not a button. Ask it with `if`, and then return " +
      "`UP` or `0`.",
  },
  {
    cause: /^returned (a promise|<coroutine)/,
    hint: "A pilot must answer at once. Take out `async` and `await`.",
  },
  {
    cause: /^returned (undefined|None)/,
    hint:
      "The pilot ended with no `return`. Its last line must be a `return` that is not inside any `if` or `else`, such as `return 0`.",
  },
  {
    cause: /^returned/,
    hint:
      "A pilot can only press buttons. Return `UP`, `LEFT`, `RIGHT` or `DOWN`, or `0` for none.",
  },
  {
    cause: /^silent/,
    code: /\bwhile\b/,
    hint:
      "This loop may never end, since the state does not change while the pilot runs. Use `if`: " +
      "the pilot is called again on each tick.",
  },
  {
    cause: /^silent/,
    hint:
      "Look for a loop that never ends, or one that fills the memory. A pilot needs no loop to " +
      "wait, since it is called again on each tick.",
  },
  { cause: /^slow/, hint: "Think less often: work out a plan once, and keep it in `memory`." },
  {
    cause: /^memory|MemoryError|allocation|Invalid (array|string|typed array) length|out of memory/,
    hint: "It asks for too much memory. Look for a list that never stops growing.",
  },
  { cause: /call stack|recursion/, hint: "A function calls itself without end." },
  {
    cause: /The walk needs/,
    hint:
      "Give it three things, in this order: `state.board`, `state.hero.cell`, and where to go. For an x and a y, that is `cellAt(x, y)`.",
  },
];

export const SHARED_CAUTIONS: Language["cautions"] = [
  [
    new RegExp(`\\b${BUTTON}\\s*(&&|&|\\|\\||and|or)\\s*${BUTTON}\\b`),
    "`$1` does not press both buttons. Join them with one `|`, as in `UP | LEFT`.",
  ],
  [
    new RegExp(
      `(?:^(?<![|?,(=]\\s*)|\\bif\\b.*[):])[ \\t]*(${BUTTON})[ \\t]*;?[ \\t]*$(?!\\s*[,:|})])`,
      "m",
    ),
    "`$1` alone does nothing. To press it, write `return $1`.",
  ],
  [
    new RegExp(`(?:print|console\\.log)\\((${BUTTON})\\)`),
    "This only shows the button's number. To press it, write `return $1`.",
  ],
  [
    /\b(state\.\w+(?:\.\w+)?)\s*[-+]?=(?!=)/,
    "Changing `$1` does not change the game, since the pilot has only a copy. Return buttons instead.",
  ],
  [/\bif\b[^\n]*[<>]=?\s*-?\d+,\d/, "Write a decimal with a point, as in `2.5`."],
  [
    /\bfirst_?[sS]tep\([^()]*,\s*(FIRE|WOOD|WATER|BRICK|BURNT|EARTH)\s*\)/,
    "`$1` is a kind of cell, and not a place to go to. Write `cellsOf(state.board, $1)`.",
  ],
  [/[\w)]\s*\^\s*2\b/, "`^` does not make a square. Write `** 2`."],
  [
    /\bboard\[[^[\]]+\]\[/,
    "The board is one long list. For a place, write `board[cellAt(x, y)]`.",
  ],
];
