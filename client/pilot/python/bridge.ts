// Carries values between the rules and Python, as JSON with boards and cells beside it. bridge.py is the
// other end. A state stays on this side, and Python fetches only the fields that a pilot reads.

import type { GameState } from "../../../game/game.ts";
import { findGame } from "../../../game/registry.ts";
import { REFERENCE } from "../reference.ts";
import { camelCase, snakeCase } from "./spelling.ts";

type Fields = Record<string, unknown>;

/** Python has None where JavaScript lacks a field. A value's other fields tell which it may lack. */
const SHAPES = [
  ["score?", "failure?"],
  ["game", "state", "inputs", "outcome?"],
  ...Object.values(REFERENCE.shapes).flat().map(({ fields }) => fields.map(({ name }) => name)),
];
/** Once a pilot has read one of these, it goes with every state, which is cheaper than a request. */
const OFTEN_READ = ["ship", "pad", "hero", "board"];

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** The keys that a value has or may lack, each with its name in Python. */
type Layout = [key: string, name: string][];

function layoutOf(keys: string[]): Layout {
  const shape = SHAPES.find((names) =>
    keys.every((key) => names.includes(key) || names.includes(`${key}?`)) &&
    names.every((name) => name.endsWith("?") || keys.includes(name))
  );
  const all = new Set([...keys, ...shape?.map((name) => name.replace("?", "")) ?? []]);
  return Array.from(all, (key) => [key, snakeCase(key)]);
}

/** An error that is raised in Python, as the built-in class of that name. */
class Raised extends Error {
  constructor(readonly kind: string, message: string) {
    super(message);
  }
}

export class Bridge {
  private states = new Map<number, GameState>();
  private lastId = 0;
  private sentAtOnce = new Set(["tick"]);
  private layouts = new Map<string, Layout>();

  /** Reads a request, and returns what `calls` makes of it. */
  answer(calls: Map<string, CallableFunction>, [text, ...boards]: Uint8Array[]): Uint8Array[] {
    const parts: Uint8Array[] = [];
    try {
      const [dropped, name, ...given] = JSON.parse(decoder.decode(text));
      for (const id of dropped) this.states.delete(id);
      const result = calls.get(name)!(...given.map((value: unknown) => this.read(value, boards)));
      return [encoder.encode(this.write(result, parts)), ...parts];
    } catch (error) {
      const { kind = "TypeError", message } = error as Raised;
      return [encoder.encode(JSON.stringify({ $: "error", kind, message }))];
    }
  }

  /** The names of a state's fields, as Python spells them. */
  namesIn(id: number): string[] {
    return this.layoutOf(this.states.get(id)!).map(([, name]) => name);
  }

  field(id: number, name: string): unknown {
    const state = Object(this.states.get(id));
    const found = this.layoutOf(state).find(([, each]) => each === name);
    if (OFTEN_READ.includes(name)) this.sentAtOnce.add(name);
    if (found) return state[found[0]];
    throw new Raised("AttributeError", `'State' object has no attribute '${name}'`);
  }

  private layoutOf(value: object): Layout {
    const keys = Object.keys(value);
    const id = keys.join();
    if (!this.layouts.has(id)) this.layouts.set(id, layoutOf(keys));
    return this.layouts.get(id)!;
  }

  private read(value: unknown, boards: Uint8Array[]): unknown {
    if (typeof value !== "object" || !value) return value ?? undefined;
    if (Array.isArray(value)) return value.map((item) => this.read(item, boards));
    const { $: kind, id, fields } = value as { $?: string; id: never; fields: Fields };
    if (kind === "board") return boards[id].slice();
    if (kind === "cells") return new Uint16Array(boards[id].slice().buffer);
    if (kind === "game") return findGame(id);
    const entries = Object.entries(kind ? fields : value)
      .map(([name, part]) => [camelCase(name), this.read(part, boards)] as const);
    if (!kind) return Object.fromEntries(entries);
    // The pilot may have changed the fields that it has fetched.
    const state = this.states.get(id)!;
    for (const [name, value] of entries) {
      Object.defineProperty(state, name, { value, writable: true });
    }
    return state;
  }

  private write(value: unknown, boards: Uint8Array[]): string {
    // Python reads NaN and Infinity, which JSON.stringify would turn into null.
    if (typeof value === "number") return String(value);
    if (typeof value !== "object" || !value) return JSON.stringify(value) ?? "null";
    if (value instanceof Uint8Array) {
      boards.push(value);
      return `{"$":"board","length":${value.length}}`;
    }
    if (value instanceof Uint16Array) {
      boards.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return `{"$":"cells","length":${value.byteLength}}`;
    }
    if (Array.isArray(value)) return `[${value.map((item) => this.write(item, boards))}]`;
    if ("rankings" in value) return `{"$":"game","id":"${Object(value).id}"}`;
    const isState = "tick" in value && ("ship" in value || "hero" in value);
    const fields = this.layoutOf(value).filter(([key]) => !isState || this.sentAtOnce.has(key))
      .map(([key, name]) => `"${name}":${this.write(Object(value)[key], boards)}`);
    if (!isState) return `{${fields}}`;
    this.states.set(++this.lastId, value as GameState);
    return `{"$":"state","id":${this.lastId},${fields}}`;
  }
}
