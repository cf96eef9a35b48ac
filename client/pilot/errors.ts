// What is wrong with a pilot, and where. explain.ts adds what usually mends it.

export interface PilotError {
  text: string;
  /** What a language's hints are matched against, such as "TypeError: x is not a function". */
  cause?: string;
  /** Absent if the error is in the pilot's own file. */
  file?: string;
  line?: number;
  /** What to do about it. Names from the code are in backticks. */
  hint?: string;
}

/** Finds the place in the pilot's code that an error came from. */
export type Locate = (error: Error) => Pick<PilotError, "file" | "line">;

/** A mistake that the runner has found, and that is no exception of the pilot's. */
export class Misstep extends Error {
  constructor(message: string, readonly hint?: string) {
    super(message);
  }
}

export const NO_PILOT: PilotError = { text: "The code has no pilot.", cause: "no pilot" };

const MAX_MESSAGE_LENGTH = 200;

/** `lead` is the start of the sentence, such as "It cannot be loaded". */
export function pilotErrorOf(lead: string, error: unknown, locate: Locate): PilotError {
  const isError = error instanceof Error;
  const message = String(isError ? error.message : error).split("\n")[0]
    .replace(/'?blob:[^'\s]+'?/g, '"slow-burn"');
  const cause = (isError ? [error.name, message].filter(Boolean).join(": ") : message)
    .slice(0, MAX_MESSAGE_LENGTH);
  return { text: `${lead}: ${cause}`, cause, ...isError && locate(error) };
}

/** The error on one line, for a terminal or a table. */
export function errorText({ text, file, line, hint }: PilotError): string {
  const place = [file, line && `line ${line}`].filter(Boolean).join(", ");
  return [place ? `${text} (${place})` : text, hint].filter(Boolean).join(" ");
}
