// A pilot shares its worker with the real state, which holds the future. So before its code loads,
// all but the language itself is taken away, and what is left is frozen. It then has no function
// that it could replace in order to be handed that state, and no way to hear the worker's messages.

const KEPT = `globalThis undefined NaN Infinity console performance structuredClone
  Object Function Array Boolean Number String Symbol BigInt Date RegExp Math JSON Reflect Proxy
  Map Set WeakMap WeakSet Promise Iterator ArrayBuffer DataView
  Int8Array Int16Array Int32Array Uint8Array Uint16Array Uint32Array Uint8ClampedArray
  Float32Array Float64Array BigInt64Array BigUint64Array
  Error RangeError ReferenceError SyntaxError TypeError
  isFinite isNaN parseFloat parseInt`.split(/\s+/);

/** Deletes every global that is not in `KEPT`, adds those in `shared`, and freezes them all. */
export function seal(shared: Record<string, unknown>): void {
  Object.assign(globalThis, shared);
  const kept = new Set<string | symbol>([...KEPT, ...Object.keys(shared)]);
  const values = [...kept].map((name) => [name, Reflect.get(globalThis, name)] as const);
  for (
    let holder = globalThis;
    holder !== Object.prototype;
    holder = Object.getPrototypeOf(holder)
  ) {
    for (const name of Reflect.ownKeys(holder)) {
      if (!kept.has(name)) Reflect.deleteProperty(holder, name);
    }
  }
  for (const name of ["toString", "valueOf"]) allowOverride(Object.prototype, name);
  for (const name of ["name", "message", "toString"]) allowOverride(Error.prototype, name);

  const frozen = new Set<unknown>([globalThis]);
  for (const [name, value] of values) {
    Object.defineProperty(globalThis, name, { value, writable: false, configurable: false });
    freeze(value, frozen);
  }
  for (const sample of unnamedKinds()) freeze(sample, frozen);
}

/**
 * Samples of the built-in types whose prototypes have no global name. The rules use them too, so
 * they must be frozen.
 */
function unnamedKinds(): unknown[] {
  const iterables = [[], "", new Map(), new Set(), "".matchAll(/./g)];
  const iterators = iterables.map((each) => each[Symbol.iterator]());
  return [
    ...iterators,
    iterators[0].drop?.(0),
    function* () {},
    async function* () {},
    async () => {},
  ];
}

function freeze(value: unknown, frozen: Set<unknown>): void {
  if (Object(value) !== value || frozen.has(value) || ArrayBuffer.isView(value)) return;
  frozen.add(Object.freeze(value));
  freeze(Object.getPrototypeOf(value), frozen);
  for (const name of Reflect.ownKeys(value as object)) {
    const { value: part, get, set } = Object.getOwnPropertyDescriptor(value, name)!;
    for (const each of [part, get, set]) freeze(each, frozen);
  }
}

/**
 * Lets objects override a prototype's property. Once frozen, it could otherwise not be assigned
 * even on an object that only inherits it.
 */
function allowOverride(prototype: object, name: string): void {
  const inherited = Object.freeze(Reflect.get(prototype, name));
  Object.defineProperty(prototype, name, {
    get: () => inherited,
    set(value) {
      Object.defineProperty(this, name, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      });
    },
  });
}
