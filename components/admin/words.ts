import type { ReportRequest } from "../../protocol/requests.ts";

export const REPORT_WORDS: Record<ReportRequest["reason"], string> = {
  name: "The name is offensive",
  bot: "A program played it",
  copy: "It copies someone’s run",
};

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
  "remove-room": "Removed room",
  "link": "Printed a link to this page",
  "open": "Opened this page",
  "download": "Downloaded a backup",
  "close": "Shut this page",
};
