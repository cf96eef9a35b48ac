import type { JSX } from "preact";
import { type Course, courseOf } from "../../game/course.ts";
import { challengeOf } from "../../game/medals.ts";
import { dailyNumber, dayOf } from "../../protocol/calendar.ts";
import { files, pages } from "../../protocol/paths.ts";
import type { BoardPage } from "../../protocol/responses.ts";
import { countText, measureText } from "../format.ts";
import { Icon, PLAY } from "../Icon.tsx";
import type { View } from "../view.ts";

export interface Highlights {
  today: string;
  dailyCourse: Course;
  /** The first level without a medal, which is level 1 for a newcomer. */
  nextLevel?: Course;
  /** These are absent while the database is down. */
  classic?: BoardPage;
  daily?: BoardPage;
  streak?: number;
}

export function GameCard(props: Highlights & { view: View }): JSX.Element {
  const { view: { game, aim }, today, dailyCourse, nextLevel, classic, daily, streak } = props;
  const { id, title, levels } = game;
  const twist = challengeOf(dailyCourse, dayOf(today));
  const start = nextLevel ?? dailyCourse;
  return (
    <section class={`card ${id}`} aria-labelledby={id} data-refresh={id}>
      <a class="poster" href={pages.play(id, { mode: start.mode })}>
        <img
          src={files.poster(id)}
          alt={`${title}, in the middle of a round.`}
          width="960"
          height="560"
        />
        <span class="button primary">
          <Icon path={PLAY} /> Play {title}
        </span>
      </a>
      <h2 id={id}>{title}</h2>
      <p>
        {aim} <span class="dim">Next up: {start.label}.</span>
      </p>
      <p class="row">
        <a class="button" href={pages.play(id)}>Classic</a>
        <a class="button" href={pages.levels(id)}>All {levels.length} levels</a>
        <a class="button" href={pages.play(id, { mode: "custom" })}>Custom</a>
      </p>
      <div class="leaders">
        <div>
          <h3>
            <a href={pages.play(id, { mode: dailyCourse.mode })}>
              Daily No. {dailyNumber(today)}
              {twist && `: ${twist.name}`}
            </a>
          </h3>
          <Leaders course={dailyCourse} page={daily} />
          {!!streak && <p class="dim">Your streak: {countText(streak, "day")}</p>}
        </div>
        <div>
          <h3>
            <a href={pages.board(id)}>Classic leaders</a>
          </h3>
          <Leaders course={courseOf(game, "classic")} page={classic} />
        </div>
      </div>
    </section>
  );
}

function Leaders({ course, page }: { course: Course; page?: BoardPage }): JSX.Element {
  if (!page?.total) {
    return (
      <p class="dim">{page ? "No score yet. First place is free." : "Scores are unavailable."}</p>
    );
  }
  return (
    <ol>
      {page.entries.map(({ rank, name, score, runId }) => (
        <li key={runId} data-rank={rank}>
          <span class="rank">{rank}</span>
          <a href={pages.replay(runId)}>
            <bdi>{name}</bdi>
          </a>
          <span class="number">{measureText(course.rankings[0], score)}</span>
        </li>
      ))}
    </ol>
  );
}
