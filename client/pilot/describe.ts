const MAX_ITEMS = 12;
const MAX_FIELDS = 24;

/** How to show a state to someone who reads it tick by tick. */
export interface Style {
  decimals: number;
  spell(word: string): string;
  units: Record<string, string>;
}

/** A value on one line, as a console would show it. */
export function describe(value: unknown, depth = 3, style?: Style): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "boolean" && style) return style.spell(String(value));
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value === "number" && style) return String(Number(value.toFixed(style.decimals)));
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  const inner = (part: unknown) => describe(part, depth - 1, style);
  const list = value instanceof Map || value instanceof Set ? [...value] : value;
  if (Array.isArray(list) || ArrayBuffer.isView(list)) {
    const { length } = list as unknown[];
    const items = Array.from((list as unknown[]).slice(0, depth > 0 ? MAX_ITEMS : 0), inner);
    return `[${[...items, ...length > items.length ? [`… ${length} in all`] : []].join(", ")}]`;
  }
  if (depth <= 0) return "{…}";
  const fields = Object.entries(value).filter(([, part]) => !style || part !== undefined)
    .slice(0, MAX_FIELDS)
    .map(([name, part]) =>
      `${style?.spell(name) ?? name}: ${inner(part)}${style?.units[name] ?? ""}`
    );
  return `{ ${fields.join(", ")} }`;
}
