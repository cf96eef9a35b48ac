// Browser storage that may be blocked, full or corrupt. Then it is simply empty.

const PREFIX = "slow-burn:";

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function load(key: string): unknown {
  return attempt(() => JSON.parse(localStorage.getItem(PREFIX + key)!));
}

export function save(key: string, value: unknown): void {
  attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));
}

export function remove(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keysStarting(start: string): string[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}
