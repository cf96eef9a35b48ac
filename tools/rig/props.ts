/** The props that a page's HTML gives its last island, on either adapter. */
export function propsIn<Props>(html: string): Props {
  const [, fresh] = html.match(/boot\(\{[^}]*\},(".*")\);/) ?? [];
  if (fresh) return (unflatten(JSON.parse(JSON.parse(fresh))) as { props: Props }[]).at(-1)!.props;
  const props = [...html.matchAll(/data-props="([^"]*)"/g)].at(-1)?.[1] ?? "{}";
  return JSON.parse(
    props.replaceAll("&quot;", '"').replaceAll("&lt;", "<").replaceAll("&amp;", "&"),
  );
}

const FRESH_NULL = -2;

/** Fresh lists every value once, and has arrays and objects hold their values' places in that list. */
function unflatten(values: unknown[], place = 0): unknown {
  const value = place === FRESH_NULL ? null : values[place];
  if (!value || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((place) => unflatten(values, place));
  const fields = Object.entries(value).map(([key, place]) => [key, unflatten(values, place)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
