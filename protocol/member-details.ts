// What a host can note about a member. The API, the stored record, the host's form, the
// spreadsheet, the joining of two seats and the member's own download all follow from this table.

interface Detail {
  /** What a message calls it. */
  noun: string;
  /** Beside its box in the host's form. */
  label: string;
  /** Over its column in the spreadsheet. */
  heading: string;
  maxLength: number;
}

const DETAILS = {
  registerId: {
    noun: "register id",
    label: "Id, for the CSV",
    heading: "Id",
    maxLength: 64,
  },
} satisfies Record<string, Detail>;

export type DetailName = keyof typeof DETAILS;
export type Details = Partial<Record<DetailName, string>>;

export const MEMBER_DETAILS = Object.entries(DETAILS).map(([name, detail]) => ({
  name: name as DetailName,
  ...detail,
}));

/** An object with a value for each detail. */
export function eachDetail<Value>(
  valueOf: (detail: typeof MEMBER_DETAILS[number]) => Value,
): Record<DetailName, Value> {
  return Object.fromEntries(
    MEMBER_DETAILS.map((detail) => [detail.name, valueOf(detail)]),
  ) as Record<DetailName, Value>;
}

/** A member's details. Any that they lack are taken from `other`. */
export function detailsOf(member: Details, other: Details = {}): Details {
  return eachDetail(({ name }) => member[name] ?? other[name]);
}
