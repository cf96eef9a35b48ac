// Finds what the reference says of a piece of code, such as `state.ship.v`.

import type { GameId } from "../../game/registry.ts";
import type { Entry, Reference, Shape } from "../pilot/reference.ts";
import reference from "../pilot/reference.json" with { type: "json" };

/** Names joined by dots, each with any calls and indexes after it. */
export const PATH = /(?:\w+(?:\([^()]*\)|\[[^[\]]*\])*\??\.)*\w*$/;

export const nameOf = ({ name }: Entry): string => name.replace("?", "");

export function signatureOf({ name, type }: Entry): string {
  return type.startsWith("(") || !type ? name + type : `${name}: ${type}`;
}

export class Help {
  readonly kit: Entry[];
  /** The shape of the game's state comes first. */
  readonly shapes: Shape[];

  constructor(game: GameId) {
    const { kit, shapes } = reference as Reference;
    // What is particular to a game matters most to its pilot.
    this.kit = kit.filter(({ games }) => games.includes(game)).sort((a, b) =>
      a.games.length - b.games.length
    );
    this.shapes = shapes[game];
  }

  /** The entries that the last name of a path could be. */
  choicesFor(path: string): Entry[] {
    const owners = path.replace(/\([^()]*\)/g, "").replace(/\[[^[\]]*\]/g, "[]").split(/\??\./)
      .slice(0, -1);
    if (owners.length === 0) return this.kit;
    const [state] = this.shapes;
    // A variable is assumed to have the shape that it is named after.
    const variables = this.shapes.map(({ name }) => (
      { name: name === state.name ? "state" : name.toLowerCase(), type: name, doc: "", shape: name }
    ));
    return owners.reduce((choices, owner) => {
      const entry = choices.find((entry) => nameOf(entry) === owner.replace("[]", ""));
      const isOne = entry?.type.endsWith("[]") === owner.endsWith("[]");
      return (isOne && this.shapes.find(({ name }) => name === entry!.shape)?.fields) || [];
    }, [...state.fields, ...this.kit, ...variables]);
  }

  entryFor(path: string): Entry | undefined {
    const name = path.split(".").at(-1);
    const fields = path === name ? this.shapes[0].fields : [];
    return [...this.choicesFor(path), ...fields].find((entry) => nameOf(entry) === name);
  }
}

/** The change that adds a name to the code's import from the kit, if it is not there yet. */
export function importing(
  name: string,
  source: string,
): { from: number; insert: string } | undefined {
  const found = /import\s*\{([^}]*?)(,?\s*)\}\s*from\s*["']slow-burn["']/.exec(source);
  if (!found) return { from: 0, insert: `import { ${name} } from "slow-burn";\n` };
  const [, names] = found;
  if (names.split(/\W+/).includes(name)) return undefined;
  return {
    from: found.index + found[0].indexOf("{") + 1 + names.length,
    insert: names.trim() ? `, ${name}` : ` ${name}`,
  };
}
