import type { JSX } from "preact";
import { type Course, courseOf } from "../../game/course.ts";
import { pages } from "../../protocol/paths.ts";
import type { BoardPage } from "../../protocol/responses.ts";
import { countText, measureText } from "../format.ts";
import { Icon, PLAY } from "../Icon.tsx";
import type { View } from "../view.ts";

/** Each is absent while the database is down. */
export interface Highlights {
  classic?: BoardPage;
  daily?: BoardPage;
  streak?: number;
}

export function GameCard(
  { view, classic, daily, streak }: Highlights & { view: View },
): JSX.Element {
  const { id, title, levels } = view.game;
  return (
    <section class={`card ${id}`} aria-labelledby={id}>
      <a class="poster" href={pages.play(id)}>
        <img
          src={pages.poster(id)}
          alt={`${title}, in the middle of a round.`}
          width="960"
          height="560"
        />
        <span class="button primary">
          <Icon path={PLAY} /> Play {title}
        </span>
      </a>
      <h2 id={id}>{title}</h2>
      <p>{view.aim}</p>
      <p class="row">
        <a class="button" href={pages.play(id, { mode: "level-1" })}>Learn in level 1</a>
        <a class="button" href={pages.levels(id)}>All {levels.length} levels</a>
        <a class="button" href={pages.play(id, { mode: "custom" })}>Custom</a>
      </p>
      <div class="leaders" data-refresh={id}>
        <div>
          <h3>
            <a href={pages.play(id, { mode: "daily" })}>Play today’s challenge</a>
          </h3>
          <Leaders course={courseOf(view.game, "daily")} page={daily} />
          {!!streak && <p class="dim">Your streak: {countText(streak, "day")}</p>}
        </div>
        <div>
          <h3>
            <a href={pages.board(id)}>Classic leaders</a>
          </h3>
          <Leaders course={courseOf(view.game, "classic")} page={classic} />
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
