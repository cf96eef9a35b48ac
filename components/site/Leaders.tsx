import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import { pages } from "../../protocol/paths.ts";
import type { BoardPage } from "../../protocol/responses.ts";
import { measureText } from "../ui/format.ts";

export interface TopOfBoard {
  course: Course;
  entries: BoardPage["entries"];
}

export function Leaders({ course, entries }: TopOfBoard): JSX.Element {
  const { game, mode, seeding, label, rankings: [main] } = course;
  return (
    <section class="card leaders">
      <h3>
        <a href={pages.board(game.id, { mode })}>
          {game.title}: {seeding === "dated" ? "today’s daily" : label}
        </a>
      </h3>
      <ol>
        {entries.map(({ rank, name, score, runId }) => (
          <li key={runId} data-rank={rank}>
            <span class="rank">{rank}</span>
            <a href={pages.replay(runId)}>
              <bdi>{name}</bdi>
            </a>
            <span class="number">{measureText(main, score)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
