import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import { pages } from "../../protocol/paths.ts";
import type { BoardQuery } from "../../protocol/requests.ts";
import type { Standing } from "../../protocol/responses.ts";
import { placeText, scoreText } from "../ui/format.ts";

export interface OwnPlace {
  course: Course;
  /** The query for the board that this place is on. */
  query: BoardQuery;
  standing: Standing;
  /** Until the player has a name, `standing` is where they would be. */
  isListed: boolean;
}

export function OwnPlaces({ places }: { places: OwnPlace[] }): JSX.Element {
  return (
    <section class="card" aria-labelledby="own-places">
      <h2 id="own-places">Your latest places</h2>
      {places.some(({ isListed }) => !isListed) && (
        <p class="notice pending" data-writes>
          Your scores are saved. <a href={pages.me()}>Give a name</a> to be listed.
        </p>
      )}
      <ul class="roster">
        {places.map(({ course, query, standing: { rank, total, score, runId }, isListed }) => (
          <li key={runId}>
            <div>
              <a href={pages.board(course.game.id, query)}>
                {course.game.title}: <bdi>{course.label}</bdi>
                {query.date && `, ${query.date}`}
                {query.scope && ", bots"}
              </a>
              <p class="dim">Your best: {scoreText(course, score)}</p>
            </div>
            <b>{!isListed && "Would be "}{placeText(rank)} of {total}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
