// A real database that counts what is asked of it, as Deno Deploy would bill it.

import { serialize } from "node:v8";

const READ_UNIT_BYTES = 4096;
const WRITE_UNIT_BYTES = 1024;

export interface Meter {
  calls: number;
  /** The calls that have yet to be answered. */
  out: number;
  readUnits: number;
  writeUnits: number;
  /** It is awaited before each call, to stand for a database that is far away. */
  travel?(): Promise<void>;
}

const bytesOf = (key: Deno.KvKey, value?: unknown) =>
  key.join().length + (value instanceof Deno.KvU64 ? 8 : value ? serialize(value).length : 0);

export async function meteredKv(path = ":memory:"): Promise<{ kv: Deno.Kv; meter: Meter }> {
  const real = await Deno.openKv(path);
  const meter: Meter = { calls: 0, out: 0, readUnits: 0, writeUnits: 0 };
  const call = async <Result>(act: () => Promise<Result>) => {
    meter.calls++;
    meter.out++;
    await meter.travel?.();
    return await act().finally(() => meter.out--);
  };
  const read = async (act: () => Promise<Deno.KvEntryMaybe<unknown>[]>) => {
    const entries = await call(act);
    const bytes = entries.reduce((sum, { key, value }) => sum + bytesOf(key, value), 0);
    meter.readUnits += Math.max(Math.ceil(bytes / READ_UNIT_BYTES), 1);
    return entries;
  };
  const atomic = () => {
    const operation = real.atomic();
    const { mutate, commit } = Deno.AtomicOperation.prototype;
    let bytes = 0;
    return Object.assign(operation, {
      mutate(...mutations: Deno.KvMutation[]) {
        for (const each of mutations) bytes += bytesOf(each.key, "value" in each && each.value);
        return mutate.apply(operation, mutations);
      },
      commit() {
        meter.writeUnits += Math.ceil(bytes / WRITE_UNIT_BYTES);
        return call(() => commit.call(operation));
      },
    });
  };
  const kv = {
    atomic,
    close: () => real.close(),
    get: async (key: Deno.KvKey) => (await read(async () => [await real.get(key)]))[0],
    getMany: (keys: Deno.KvKey[]) => read(() => real.getMany(keys)),
    async *list(selector: Deno.KvListSelector, options: Deno.KvListOptions) {
      yield* await read(() => Array.fromAsync(real.list(selector, options)));
    },
  };
  return { kv: kv as unknown as Deno.Kv, meter };
}
