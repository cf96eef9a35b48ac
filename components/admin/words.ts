import type { LEVEL_REPORT_REASONS, ReportRequest } from "../../protocol/requests.ts";

export const REPORT_WORDS: Record<ReportRequest["reason"], string> = {
  name: "The name is offensive",
  bot: "A program played it",
  copy: "It copies someone’s run",
};

export const LEVEL_REPORT_WORDS: Record<typeof LEVEL_REPORT_REASONS[number], string> = {
  words: "Its name or its idea is offensive",
  drawing: "The drawing is offensive",
};

export function reasonsText(counts: [reason: string, count: number][]): string {
  const words: Record<string, string> = { ...REPORT_WORDS, ...LEVEL_REPORT_WORDS };
  return counts.map(([reason, count]) => `${words[reason]} (${count})`).join(". ");
}

/** What the log says of each action. */
export const LOG_WORDS: Record<string, string> = {
  "hide": "Hid a run of",
  "unhide": "Put back a run of",
  "remove": "Removed run",
  "dismiss": "Dismissed reports of",
  "reset-name": "Reset the name of",
  "restore-name": "Gave back the name of",
  "to-bots": "Moved to the bots:",
  "from-bots": "Moved back from the bots:",
  "ban --keep-runs": "Banned",
  "ban": "Banned, and removed the runs of",
  "unban": "Lifted the ban on",
  "feature": "Featured level",
  "unfeature": "Stopped featuring level",
  "hide-level": "Hid level",
  "unhide-level": "Put back level",
  "dismiss-level": "Dismissed the reports of level",
  "remove-room": "Removed room",
  "link": "Printed a link to this page",
  "open": "Opened this page",
  "download": "Downloaded a backup",
  "close": "Shut this page",
};
