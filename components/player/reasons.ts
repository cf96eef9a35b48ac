// Why a run is not on the boards, in a player's words. The API's messages are for programmers.

import type { Obstacle } from "../../client/play/ranked-play.ts";
import type { Course } from "../../game/course.ts";
import type { ProblemCode } from "../../protocol/problem.ts";
import type { Claims } from "../../protocol/ticket.ts";

const NEW_PLAYER =
  "this browser’s cookie was cleared after the round began, or its player was cut off " +
  "or erased, or the site has lost its data.";

export const OBSTACLES: Record<Obstacle, string> = {
  "cookies-blocked": "this browser blocks cookies, and scores need one. Allow them for this site.",
  "new-player": NEW_PLAYER,
  "banned": "you are banned from the boards.",
  "old-rules": "the game has been updated. Reload the page.",
  "level-gone": "this level has been withdrawn or taken down.",
  "no-ticket": "the server could not be reached.",
};

const REFUSALS: Partial<Record<ProblemCode, string>> = {
  "bad-ticket": NEW_PLAYER,
  "banned": OBSTACLES.banned,
  "ticket-expired": "it could not be sent within a day of its round being dealt.",
  "removed": "whoever runs the site has removed it.",
  "no-score": "you pressed nothing, and in a heat that is no finish.",
  "not-member": "you are no longer in its room.",
  "not-found": "its room or its heat has been removed.",
  "ticket-spent": "another tab had already played that same round.",
  "copied-run": "another player sent exactly the same moves first.",
};

export function refusalText(code: ProblemCode, { mode, room, heat }: Claims): string {
  if (code === "late") {
    return `it was late, and arrived after heat ${heat} of room ${room} had closed.`;
  }
  if (code === "removed" && mode.startsWith("shared-")) {
    return "its level has been withdrawn or taken down.";
  }
  return REFUSALS[code] ?? "the server could not confirm it.";
}

/** Says why a page's rounds are never ranked. */
export function unrankedText({ ranked }: Course, date?: string): string {
  if (date) return "Past days are for practice, so their rounds are unranked.";
  return ranked
    ? "The ground is already known, or the rules are old, so these rounds are unranked."
    : "Custom rounds are unranked.";
}
