// Works out what was meant by a name that does not exist.

import { distance } from "fastest-levenshtein";
import { type Help, nameOf } from "./help.ts";
import { lineAt, spellIn } from "./language.ts";

/** Names that a beginner guesses, and where the value really is. */
const GUESSES: [guess: RegExp, owner: string, hint: string][] = [
  [/^(height|altitude)$/, "ship", "The height is `state.ship.y`."],
  [
    /^(speed|velocity)$/,
    "ship",
    "The speed upwards is `state.ship.vy`, and to the right `state.ship.vx`.",
  ],
  [/^fuel$/, "ship", "The fuel that is left is `fuelLeft(state)`."],
  [/^(x|y|position)$/, "hero", "`pointOf(state.hero.cell)` gives x and y."],
  [/^(player|firefighter)$/, "hero", "The firefighter is `state.hero`."],
  [/^time$/, "tick", "The time is `state.tick`, which counts 60 a second."],
];

const COLOURS = /^(red|green|blue|yellow|orange|purple|pink|white|black)$/;

const bare = (name: string) => name.toLowerCase().replaceAll("_", "");

/** The one of `names` that differs by a slip of the keys, if any does. */
function nearMiss(name: string, names: string[]): string | undefined {
  const gapTo = (other: string) => distance(bare(name), bare(other));
  const [best] = names.filter((other) => other !== name).sort((a, b) => gapTo(a) - gapTo(b));
  return best && gapTo(best) <= Math.min(Math.floor((name.length + 1) / 3), 2) ? best : undefined;
}

/** Says where in the state a value of that name is. */
function placeInState(help: Help, name: string): string | undefined {
  const fieldsOf = (path: string) =>
    help.choicesFor(`${path}.`).map((field) => `${path}.${nameOf(field)}`);
  const top = fieldsOf("state");
  const guess = GUESSES.find(([guess, owner]) =>
    guess.test(name) && top.includes(`state.${owner}`)
  );
  if (guess) return spellIn(help.language, guess[2]);
  const paths = [...top, ...fieldsOf("state.ship"), ...top.flatMap(fieldsOf)];
  const path = paths.find((each) => bare(each.split(".").at(-1)!) === bare(name));
  return path && `Write \`${path}\`.`;
}

export function hintForName(help: Help, name: string, code: string): string {
  const foreign = help.language.foreignNames.find(([names]) => names.test(name));
  if (foreign) return name.replace(...foreign);
  if (COLOURS.test(name)) return `A colour is written in quotes, as in \`"${name}"\`.`;
  if (name === "state" || name === "memory") {
    if (/^pilot\(/m.test(code)) return "Delete this line. The game calls the pilot for you.";
    return new RegExp(`\\bpilot\\s*\\([^)]*\\b${name}\\b`).test(code)
      ? `\`${name}\` exists only inside the pilot. Move this line into the pilot, above its \`return\`.`
      : `The pilot has no \`${name}\` yet. Start it with \`pilot(state, memory)\`.`;
  }
  const known = [
    ...help.kit.map(nameOf),
    "state",
    "memory",
    ...code.match(/(?<![.\w])[a-z_]\w*/gi) ?? [],
  ];
  const recased = known.find((other) => other !== name && bare(other) === bare(name));
  if (recased) return `Write \`${recased}\`. Capitals and underscores must match.`;
  const near = nearMiss(name, known);
  return placeInState(help, name) ??
    (near
      ? `Did you mean \`${near}\`?`
      : `\`${name}\` has no value yet. Check its spelling, or make it above this line.`);
}

/** Each place where the code reads a field that the state does not have. */
export function missingFields(help: Help, code: string): { line: number; hint: string }[] {
  const state = code.match(/\b(?:pilot|default)\s*\(\s*(\w+)/)?.[1] ?? "state";
  const parts = ["ship", "pad", "hero", "physics"].filter((part) =>
    new RegExp(`\\.${part}\\b(?![.?])|[{,]\\s*${part}\\s*[,}]`).test(code)
  );
  const paths = new RegExp(
    `(?<![.\\w])(${[state, ...parts].join("|")})((?:\\??\\.\\w+|\\[[^[\\]]*\\])+)`,
    "g",
  );
  const takenApart = [
    ...code.matchAll(new RegExp(`\\{([\\w\\s,]+)\\}\\s*=\\s*${state}\\b([.\\w]*)`, "g")),
  ]
    .flatMap(({ 1: names, 2: rest, index }) =>
      (names.match(/\w+/g) ?? []).map((name) => ({ 1: state, 2: `${rest}.${name}`, index }))
    );
  return [...code.matchAll(paths), ...takenApart].flatMap(({ 1: root, 2: rest, index }) => {
    for (const step of rest.matchAll(/\??\.(\w+)/g)) {
      const [owner, name] = [rest.slice(0, step.index), step[1]];
      const fields = help.choicesFor(`${root === state ? "state" : root}${owner}.`).map(nameOf);
      if (fields.length === 0 || fields.includes(name)) continue;
      const near = nearMiss(name, fields);
      const isSlip = near && (bare(near) === bare(name) || !placeInState(help, name));
      const advice = isSlip
        ? `Check its spelling. Did you mean \`${root}${owner}.${near}\`?`
        : placeInState(help, name) ?? `It has \`${fields.join("`, `")}\`.`;
      return {
        line: lineAt(code, index),
        hint: `\`${root}${owner}\` has no \`${name}\`. ${advice}`,
      };
    }
    return [];
  });
}
