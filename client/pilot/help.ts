// Finds what the reference says of a piece of code, such as `state.ship.v`.

import type { GameId } from "../../game/registry.ts";
import { type Language, spellIn } from "./language.ts";
import { type Entry, REFERENCE, type Shape } from "./reference.ts";

/** Names joined by dots, each with any calls and indexes after it. */
export const PATH = /(?:\w+(?:\([^()]*\)|\[[^[\]]*\])*\??\.)*\w*$/;

/** A list, or a function that returns one, in either language. */
const LIST = /(\[\]|list\[\w+\])$/;

export const nameOf = ({ name }: Entry): string => name.replace("?", "");

export function signatureOf({ name, type }: Entry): string {
  return type.startsWith("(") || !type ? name + type : `${name}: ${type}`;
}

export class Help {
  readonly kit: Entry[];
  /** The shape of the game's state comes first. */
  readonly shapes: Shape[];

  /** Its entries are spelt as `language` spells them. */
  constructor(game: GameId, readonly language: Language) {
    const spelt = <Each extends Entry>(entry: Each): Each => ({
      ...entry,
      name: language.spell(entry.name),
      type: language.spellType(entry.type),
      doc: spellIn(language, entry.doc),
    });
    // What is particular to a game matters most to its pilot.
    this.kit = REFERENCE.kit.filter(({ games }) => games.includes(game))
      .sort((a, b) => a.games.length - b.games.length).map(spelt);
    this.shapes = REFERENCE.shapes[game].map((shape) => ({
      ...spelt(shape),
      fields: shape.fields.map(spelt),
    }));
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
      const isOne = entry && LIST.test(entry.type) === owner.endsWith("[]");
      return (isOne && this.shapes.find(({ name }) => name === entry!.shape)?.fields) || [];
    }, [...state.fields, ...this.kit, ...variables]);
  }

  entryFor(path: string): Entry | undefined {
    const name = path.split(".").at(-1);
    const fields = path === name ? this.shapes[0].fields : [];
    return [...this.choicesFor(path), ...fields].find((entry) => nameOf(entry) === name);
  }
}
