// Reads numbers as people type them. A number field would turn "1,5" into 15 in an English browser.

export const TIME_UNITS = { minutes: 60, hours: 3600, days: 86_400, weeks: 604_800 };

/** Returns NaN unless the text is one number. "1,500" is NaN too, since it might mean thousands. */
export function readNumber(typed: string): number {
  const text = typed.normalize("NFKC").trim().replace("\u2212", "-");
  return /^[+-]?(\d+|\d*\.\d+|\d*,\d{1,2})$/.test(text) ? Number(text.replace(",", ".")) : NaN;
}

/** Takes "5", "1,5" or "90 s". A unit that is typed wins over the one that is chosen. */
export function readSeconds(typed: string, chosenUnit: number): number {
  const [, number, word] = typed.trim().toLowerCase().match(/^(.*?)\s*([a-z]*)\.?$/s)!;
  const stem = word.replace(/(?<=.)s$/, "").replace(/^hr$/, "h");
  const unit = Object.entries({ seconds: 1, ...TIME_UNITS }).find(([name]) =>
    name.startsWith(stem)
  );
  return Math.round(readNumber(number) * (word ? unit?.[1] ?? NaN : chosenUnit));
}
