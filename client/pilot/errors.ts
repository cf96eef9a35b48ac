// What is wrong with a pilot, where, and what usually cures it.

export interface PilotError {
  text: string;
  /** Absent if the error is in the pilot's own file. */
  file?: string;
  line?: number;
  hint?: string;
  /** A name that the code uses and never defines, which may only need importing. */
  unknownName?: string;
}

/** Finds the place in the pilot's code that an error came from. */
export type Locate = (error: Error) => Pick<PilotError, "file" | "line">;

/** A mistake that the runner has found, and that is no exception of the pilot's. */
export class Misstep extends Error {
  constructor(message: string, readonly hint: string) {
    super(message);
  }
}

const MAX_MESSAGE_LENGTH = 200;

/** Hints by error message, which each engine words in its own way. The first match is used. */
const HINTS: [RegExp, string][] = [
  [
    /\b(fetch|XMLHttpRequest|WebSocket|localStorage|indexedDB|document|window|self|require)\b.*not defined|dynamically imported|module specifier|Importing a module/,
    'Here a pilot is one file, with no network, page or storage. It can import only "slow-burn".',
  ],
  [
    /\b(setTimeout|setInterval) is not defined/,
    "A pilot cannot wait. It is called again on each tick, and `state.tick` tells the time.",
  ],
  [/export named|binding name/, "The kit has no such name. Check its spelling and its capitals."],
  [
    /\b(ship|pad|board|hero|tick|strikes|outbreaks) is not defined/,
    "That is a part of the state, so write `state.` before it.",
  ],
  [
    /not defined|find variable/,
    'Check its spelling. If it belongs to the kit, add it to the import from "slow-burn".',
  ],
  [
    /of undefined|of null|is undefined|undefined is not/,
    "Something on this line has no value. Check each name's spelling, and whether a list is empty.",
  ],
  [/not a function|not iterable/, "That is not the kind of thing it is used as. Log it, and see."],
  [/before initialization/, "A variable is used above the line that makes it."],
  [/constant variable|to const/, "Make it with `let`, since a `const` cannot change."],
  [
    /read.only|not extensible|redefine/,
    "What is built in cannot be changed. Use your own objects.",
  ],
  [/call stack|recursion/, "A function calls itself without end."],
  [
    /allocation|Invalid (array|string|typed array) length|out of memory/,
    "It asks for too much memory.",
  ],
  [
    /^SyntaxError/,
    "Look for a missing bracket, quote or comma, here or just above. Quotes must be straight ones, " +
    "words such as `return` have no capital, and “and” is written `&&`.",
  ],
];

/** `lead` is the start of the sentence, such as "It cannot be loaded". */
export function pilotErrorOf(lead: string, error: unknown, locate: Locate): PilotError {
  const isError = error instanceof Error;
  const message = String(isError ? error.message : error).split("\n")[0]
    .replace(/'?blob:[^'\s]+'?/g, '"slow-burn"').slice(0, MAX_MESSAGE_LENGTH);
  const hint = isError
    ? HINTS.find(([words]) => words.test(`${error.name} ${message}`))
    : undefined;
  const unknownName = message.match(/^(\w+) is not defined|find variable: (\w+)/)?.findLast(
    Boolean,
  );
  return { text: `${lead}: ${message}`, ...isError && locate(error), hint: hint?.[1], unknownName };
}

/** The error on one line, for a terminal or a table. */
export function errorText({ text, file, line, hint }: PilotError): string {
  const place = [file, line && `line ${line}`].filter(Boolean).join(", ");
  return [place ? `${text} (${place})` : text, hint].filter(Boolean).join(" ");
}
