// What the lab, a tournament and the server must agree on about pilots.

export const LANGUAGES = {
  javascript: { title: "JavaScript", extension: "js", comment: "//" },
  python: { title: "Python", extension: "py", comment: "#" },
};
export type LanguageId = keyof typeof LANGUAGES;
export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];
/** The language of a pilot that names none. */
export const USUAL_LANGUAGE: LanguageId = "javascript";

/** The language that a file's name shows, even with .txt after it, as a download may have. */
export function languageOfFile(name: string): LanguageId | undefined {
  const extension = name.toLowerCase().match(/\.(\w+?)(?: \(\d+\))?(?:\.txt)?$/)?.[1];
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].extension === extension);
}

/** Times are those of a standard computer. See client/pilot/standard-time.ts. */
export const PILOT_LIMITS = {
  /** At two bytes for each, this many characters fit one value of the database. */
  sourceLength: 30_000,
  roundSeconds: 10,
  /** The longest that a pilot may take to return its buttons. */
  answerSeconds: 3,
  rounds: 20,
  /** A member's results must fit one value of the database. */
  heatsInRoom: 16,
  errorLength: 300,
};

export const USUAL_ROUNDS = 10;

/** Where a page finds each language's worker, the worker that keeps time, and Python's own files. */
export type SandboxUrls = Record<LanguageId | "pace" | "interpreter" | "library", string>;
