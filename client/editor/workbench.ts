// What the editor needs to know of a game. A level is never changed in place: every tool and every
// knob returns a new one, which is all that undo needs.

import type { Dial } from "../../game/dials.ts";
import type { Board } from "../../game/forest/board.ts";
import type { Design } from "../../game/modes.ts";

export type Place = readonly [x: number, y: number];

/** The options that are chosen beside a tool. */
export interface Grip {
  paint: number;
  /** The brush's radius, in cells. */
  radius: number;
  /** Where the timeline stands. */
  second: number;
}

export interface Tool<Kind extends Design = Design> {
  id: string;
  label: string;
  /** How to use it, in a sentence. */
  hint: string;
  /** A tool that places something does so at once, and the rest of the drag moves that thing. */
  places?: boolean;
  hasRadius?: boolean;
  /** Returns the changed level, or a sentence that says why not. `path` is the drag so far. */
  apply(design: Kind, path: Place[], grip: Grip): Kind | string;
  /** Marks with 1 the cells that a drag would paint. Only they are drawn until the drag ends. */
  cells?(design: Kind, path: Place[], grip: Grip): Board;
}

/** A setting. Its id is a path into the level, such as "forecast.gap". */
export interface Knob extends Dial {
  /** The label of the lowest value, on a knob where that value leaves the field out. */
  off?: string;
}

/** A part of a level that can be picked. */
export interface Thing<Kind extends Design = Design> {
  /** Its path in the level, such as "fires.2". */
  field: string;
  label: string;
  /** The text inside the thing's marker. */
  sign: string;
  at?: Place;
  /** When it begins, if it is on the timeline. */
  second?: number;
  knobs?: Knob[];
  movedTo?(place: Place): Kind;
  removed?(): Kind;
}

export interface Workbench<Kind extends Design = Design> {
  /** The world's width and height, in its own units. */
  size: Place;
  /** How far an arrow key moves the cursor. */
  step: number;
  /** Convert between the world and the sheet, which has the world's units but y downward. */
  fromSheet(spot: Place): Place;
  toSheet(place: Place): Place;
  /** The length of the timeline, in a game that has one. */
  seconds?: number;
  tools: Tool<Kind>[];
  knobs: Knob[];
  thingsIn(design: Kind): Thing<Kind>[];
  /** Places that a line joins, in order. */
  routeOf?(design: Kind): Place[];
  /** The same level on new random ground. */
  rolled(design: Kind, seed: number): Kind;
}

export function knob(
  id: string,
  label: string,
  [min, max, step]: [number, number, number],
  more: Partial<Knob> = {},
): Knob {
  return { id, label, min, max, step, initial: min, ...more };
}

function valueAt(design: Design, path: string): unknown {
  return path.split(".").reduce<unknown>((part, key) => Object(part)[key], design);
}

/** Returns a copy with `value` at `path`. Without a value, that field or list item is removed. */
export function withValue<Whole>(whole: Whole, path: string, value?: unknown): Whole {
  const [key, ...deeper] = path.split(".");
  const part = deeper.length > 0 ? withValue(Object(whole)[key], deeper.join("."), value) : value;
  if (Array.isArray(whole)) {
    return whole.toSpliced(Number(key), 1, ...part === undefined ? [] : [part]) as Whole;
  }
  const { [key]: _, ...others } = Object(whole);
  return part === undefined ? others : { ...whole, [key]: part };
}

export function readKnob(design: Design, { id, choices, initial }: Knob): number {
  const value = valueAt(design, id);
  return value === undefined ? initial : choices?.indexOf(String(value)) ?? Number(value);
}

export function turned<Kind extends Design>(design: Kind, knob: Knob, value: number): Kind {
  const isOff = knob.off && value <= knob.min;
  return withValue(design, knob.id, isOff ? undefined : knob.choices?.[value] ?? value);
}

/** A tool that adds an item to a list, up to its limit. */
export function adding<Kind extends Design>(
  about: Pick<Tool, "id" | "label" | "hint">,
  list: { path: string; limit: number; plural: string },
  itemAt: (place: Place, design: Kind, grip: Grip) => unknown,
): Tool<Kind> {
  return {
    ...about,
    places: true,
    apply(design, path, grip) {
      const items = (valueAt(design, list.path) ?? []) as unknown[];
      if (items.length >= list.limit) return `A level can have ${list.limit} ${list.plural}.`;
      return withValue(design, list.path, [...items, itemAt(path.at(-1)!, design, grip)]);
    },
  };
}
