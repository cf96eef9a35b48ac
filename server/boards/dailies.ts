// Finds the rules version of a date's daily challenge. A date keeps the rules that it began with,
// so a release in the middle of a day neither splits its board nor empties those of earlier days.

import { type Course, versionsOf } from "../../game/course.ts";
import { dateOf } from "../../protocol/calendar.ts";
import { BoundedMap } from "../store/bounded-map.ts";
import { isDatabaseFault } from "../store/failures.ts";
import { numberIn } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import { mainBoard } from "./boards.ts";
import { totalKey } from "./tally.ts";

const RECHECK_MS = 60_000;

export class DailyRules {
  private known = new BoundedMap<string, { course: Course; at: number }>(200);
  private asking = new Map<string, Promise<Course | undefined>>();

  constructor(private store: Store) {}

  /** A daily under its date's rules. Returns `newest` for other courses, or in an outage. */
  async courseAt(newest: Course, time = this.store.now()): Promise<Course> {
    if (newest.seeding !== "dated") return newest;
    const name = `${newest.game.id} ${dateOf(time)}`;
    const known = this.known.get(name);
    if (known && Math.abs(this.store.now() - known.at) < RECHECK_MS) return known.course;
    const asking = this.asking.get(name) ??
      this.ask(name, newest, time).finally(() => this.asking.delete(name));
    this.asking.set(name, asking);
    // A remote database is not waited for when an earlier result is cached.
    return (known && this.store.isRemote ? known.course : await asking) ?? known?.course ?? newest;
  }

  private async ask(name: string, newest: Course, time: number): Promise<Course | undefined> {
    try {
      const course = await this.store.unlessStalled(() => this.mostPlayed(newest, time));
      this.known.set(name, { course, at: this.store.now() });
      return course;
    } catch (error) {
      if (!isDatabaseFault(error)) throw error;
    }
  }

  private async mostPlayed(newest: Course, time: number): Promise<Course> {
    const versions = versionsOf(newest.game, newest.mode);
    const boards = versions.map((course) => totalKey(mainBoard(course, time).id));
    const totals = (await this.store.getMany(boards)).map(numberIn);
    const most = Math.max(...totals);
    return most > 0 ? versions[totals.indexOf(most)] : newest;
  }
}
