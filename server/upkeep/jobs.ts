import { END_ACCESS } from "../admin/access.ts";
import { LIST_RUNS } from "../boards/listing.ts";
import { REMOVE_RUNS } from "../boards/moderation.ts";
import { ERASE_PLAYER } from "../players/erasing.ts";
import { MERGE_PLAYER } from "../players/merging.ts";
import { NOTE_RACE } from "../rivals/racing.ts";
import { COPY_TASK_WORK } from "../rooms/class/handover.ts";
import { CLEAR_MEMBER, CLEAR_ROOM, REMOVE_MEMBER } from "../rooms/erasure.ts";
import { MIRROR_BAN } from "../rooms/members/bans.ts";
import { JOIN_SEATS } from "../rooms/members/handover.ts";
import { DEAL_TEAMS } from "../rooms/members/teams.ts";
import { MOVE_PLACES, SETTLE } from "../rooms/results/finals.ts";
import type { Job } from "../store/jobs.ts";
import { lastPartOf } from "../store/keys.ts";
import { storeKeys } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { MIGRATIONS } from "./migrations.ts";

/** Every job. One that is listed here is resumed, shown by `verify`, and tested at each commit. */
export const JOBS: readonly Job[] = [
  LIST_RUNS,
  REMOVE_RUNS,
  NOTE_RACE,
  CLEAR_ROOM,
  CLEAR_MEMBER,
  SETTLE,
  MOVE_PLACES,
  REMOVE_MEMBER,
  MIRROR_BAN,
  JOIN_SEATS,
  COPY_TASK_WORK,
  DEAL_TEAMS,
  MERGE_PLAYER,
  ERASE_PLAYER,
  END_ACCESS,
  ...MIGRATIONS,
];

/** A line for each subject that has unfinished jobs. */
export function unfinishedJobs(store: Store): Promise<string[]> {
  return Array.fromAsync(store.scan(storeKeys.jobs()), (entry) => {
    const names = new Set(entry.value.map(({ job }) => `"${job}"`));
    return `${lastPartOf(entry)}: the job ${[...names].join(", then ")} is unfinished.`;
  });
}

export function jobNamed(name: string): Job | undefined {
  return JOBS.find((job) => job.name === name);
}
