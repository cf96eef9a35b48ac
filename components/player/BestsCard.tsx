import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { type AnyMedal, highestWon, prizesOf } from "../../game/medals.ts";
import type { Score } from "../../game/ranking.ts";
import { addDays, CALENDAR_DAYS, dailyNumber, dayOf, mondayOf } from "../../protocol/calendar.ts";
import { pages } from "../../protocol/paths.ts";
import type { Standing } from "../../protocol/responses.ts";
import { countText, measureText } from "../ui/format.ts";
import { MedalTotals } from "./MedalTotals.tsx";

interface ShownRun {
  id: string;
  score: Score;
  date?: string;
  at: number;
  bot?: true;
  unranked?: true;
  hidden?: true;
}

export interface Played {
  course: Course;
  run: ShownRun;
}

export interface GameRecord {
  game: Game;
  bests: { course: Course; best: ShownRun | null; standing?: Standing }[];
  dailies: Played[];
  streak: number;
  today: string;
}

const WEEKS = CALENDAR_DAYS / 7;
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function medalOf({ course, run }: Played): AnyMedal | undefined {
  return highestWon(prizesOf(course, run.date ? dayOf(run.date) : 0, run.score));
}

export function BestsCard({ game, bests, dailies, streak, today }: GameRecord): JSX.Element {
  const played = bests.flatMap(({ best, ...rest }) => best ? [{ run: best, ...rest }] : []);
  return (
    <section class="card" aria-labelledby={game.id}>
      <h2 id={game.id}>{game.title}</h2>
      <MedalTotals bests={bests} />
      <ul class="bests">
        {played.map(({ standing, ...each }) => (
          <RunLine
            key={each.course.mode}
            {...each}
            note={standing && `#${standing.rank} of ${standing.total}`}
          />
        ))}
      </ul>
      {dailies.length === 0
        ? <a href={pages.play(game.id, { mode: "daily" })}>Start a streak with today’s daily</a>
        : (
          <>
            <h3>Dailies of the last {WEEKS} weeks</h3>
            <Calendar game={game} dailies={dailies} today={today} />
            <p class="dim">Daily streak: {countText(streak, "day")}</p>
          </>
        )}
    </section>
  );
}

export function RecentRuns({ runs }: { runs: Played[] }): JSX.Element {
  return (
    <section class="card" aria-labelledby="recent">
      <h2 id="recent">Recent runs</h2>
      <ul class="bests">
        {runs.map((each) => (
          <RunLine
            key={each.run.id}
            {...each}
            label={`${each.course.game.title}: ${each.course.label}`}
            note={new Date(each.run.at).toISOString().slice(5, 10)}
          />
        ))}
      </ul>
    </section>
  );
}

function RunLine(
  { course, run, label, note }: Played & { label?: string; note?: string },
): JSX.Element {
  const { game, mode, rankings: [main] } = course;
  const medal = medalOf({ course, run });
  return (
    <li>
      <a href={pages.play(game.id, { mode })}>{label ?? course.label}</a>
      {run.bot && <small>bot</small>}
      {run.hidden && <small>hidden by the site</small>}
      {run.unranked && <small>unranked race</small>}
      {medal && !run.bot && !run.unranked && <small class={medal}>{medal}</small>}
      <a class="number" href={pages.replay(run.id)}>{measureText(main, run.score)}</a>
      {note && <span class="dim">{note}</span>}
    </li>
  );
}

/** Each day leads to its challenge, which can be played again for practice. */
function Calendar({ game, dailies, today }: Omit<GameRecord, "bests" | "streak">): JSX.Element {
  const first = addDays(mondayOf(today), 7 - CALENDAR_DAYS);
  const dates = Array.from({ length: CALENDAR_DAYS }, (_, i) => addDays(first, i));
  return (
    <ol class="calendar">
      {WEEKDAYS.map((day) => <li key={day} class="dim" aria-hidden="true">{day}</li>)}
      {dates.filter((date) => date <= today).map((date) => {
        const played = dailies.find(({ run }) => run.date === date);
        const won = played && (medalOf(played) ?? "played");
        const state = won ?? (date === today ? "still open" : "not played");
        return (
          <li key={date}>
            <a
              class={won ?? "unplayed"}
              href={pages.play(game.id, { mode: "daily", date })}
              title={`No. ${dailyNumber(date)}, ${date}: ${state}`}
              aria-current={date === today ? "date" : "false"}
            >
              {Number(date.slice(-2))}
              <span class="unseen">: {state}</span>
            </a>
          </li>
        );
      })}
    </ol>
  );
}
