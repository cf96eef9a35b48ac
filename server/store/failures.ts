// Turns database errors into the problems that a player or the admin is shown.

import { messageOf, Problem, type ProblemCode } from "../../protocol/problem.ts";

const DAMAGE = /malformed|not a database|corrupt|no such table|deserialize/i;
const NO_ROOM = /disk is full|no space left|quota exceeded|file too large/i;
const DATABASE_FAULTS: ProblemCode[] = ["unavailable", "database-full", "database-damaged"];

export function unavailable(cause: unknown): Problem {
  const detail = "The database is not answering. Try again in a few seconds.";
  return new Problem("unavailable", detail, { "retry-after": "3" }, cause);
}

export function databaseFull(cause: unknown): Problem {
  const detail = "The database is full. Whoever runs the site must make room.";
  return new Problem("database-full", detail, { "retry-after": "60" }, cause);
}

/** Classifies an error that a database call threw. */
export function failureOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (NO_ROOM.test(messageOf(error))) return databaseFull(error);
  if (!DAMAGE.test(messageOf(error))) return unavailable(error);
  const detail =
    "The database is corrupt. Whoever runs the site must restore a backup into a new one.";
  return new Problem("database-damaged", detail, {}, error);
}

/** Whether an error means that another process has the file locked. */
export function isLocked(error: unknown): boolean {
  return messageOf(error).includes("database is locked");
}

export function isDatabaseFault(error: unknown): boolean {
  return error instanceof Problem && DATABASE_FAULTS.includes(error.code);
}

/** One line for the admin, who needs the cause and not the advice that players get. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Problem) || !isDatabaseFault(error)) return messageOf(error);
  const cause = messageOf(error.cause).split("\n")[0];
  return error.code === "unavailable" ? cause : `${error.message} (${cause})`;
}
