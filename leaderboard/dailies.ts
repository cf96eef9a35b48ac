// Which rules a date's daily challenge has. A date keeps the rules that it began with, so a release in
// the middle of a day neither splits its board nor empties those of earlier days.

import { type Course, versionsOf } from "../game/course.ts";
import { dateOf } from "../protocol/calendar.ts";
import { mainBoard } from "./boards.ts";
import { isDatabaseFault } from "./failures.ts";
import { Recent } from "./recent.ts";
import type { Store } from "./store.ts";
import { numberIn, totalKey } from "./tally.ts";

const RECHECK_MS = 60_000;

export class DailyRules {
  private known = new Recent<string, { course: Course; at: number }>(200);

  constructor(private store: Store, private now: () => number) {}

  /** Any course but a daily is answered as it is. So is a daily, if the database cannot say. */
  async courseAt(newest: Course, time = this.now()): Promise<Course> {
    if (newest.seeding !== "dated") return newest;
    const name = `${newest.game.id} ${dateOf(time)}`;
    const known = this.known.get(name);
    if (known && Math.abs(this.now() - known.at) < RECHECK_MS) return known.course;
    try {
      const course = await this.store.unlessStalled(() => this.mostPlayed(newest, time));
      this.known.set(name, { course, at: this.now() });
      return course;
    } catch (error) {
      if (!isDatabaseFault(error)) throw error;
      return known?.course ?? newest;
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
