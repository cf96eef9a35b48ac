/** A seeded generator (Mulberry32). It is plain data, so it can live in a game's state. */
export interface Random {
  seed: number;
}

export const MAX_SEED = 0xffff_ffff;

/** Returns a uniform random number from 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  let bits = random.seed = (random.seed + 0x6d2b79f5) >>> 0;
  bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / (MAX_SEED + 1);
}

export function between(random: Random, low: number, high: number): number {
  return low + (high - low) * fraction(random);
}

/** Returns a random whole number from `low` to `high`, both included. */
export function integer(random: Random, low: number, high: number): number {
  return low + Math.floor((high - low + 1) * fraction(random));
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[integer(random, 0, items.length - 1)];
}

/** A seed for new ground. The source of chance is handed in, since the rules may have none. */
export function anySeed(random: () => number): number {
  return Math.floor(random() * MAX_SEED);
}
