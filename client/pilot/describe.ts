const MAX_ITEMS = 12;
const MAX_FIELDS = 24;

/** A value on one line, as a console would show it. With `decimals`, numbers are rounded. */
export function describe(value: unknown, depth = 3, decimals?: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value === "number" && decimals) return String(Number(value.toFixed(decimals)));
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  const inner = (part: unknown) => describe(part, depth - 1, decimals);
  const list = value instanceof Map || value instanceof Set ? [...value] : value;
  if (Array.isArray(list) || ArrayBuffer.isView(list)) {
    const { length } = list as unknown[];
    const items = Array.from((list as unknown[]).slice(0, depth > 0 ? MAX_ITEMS : 0), inner);
    return `[${[...items, ...length > items.length ? [`… ${length} in all`] : []].join(", ")}]`;
  }
  if (depth <= 0) return "{…}";
  const fields = Object.entries(value).slice(0, MAX_FIELDS);
  return `{ ${fields.map(([name, part]) => `${name}: ${inner(part)}`).join(", ")} }`;
}
