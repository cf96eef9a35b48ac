import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import { challengeOf } from "../../game/medals.ts";
import { dailyNumber, dayOf } from "../../protocol/calendar.ts";
import { files, pages } from "../../protocol/paths.ts";
import type { View } from "../games/view.ts";
import { countText } from "../ui/format.ts";
import { Icon, PLAY } from "../ui/Icon.tsx";

export interface WhatIsNext {
  today: string;
  dailyCourse: Course;
  /** The first level without a medal, which is level 1 for a newcomer. */
  nextLevel?: Course;
  /** Absent while the database is down. */
  streak?: number;
  hasPlayedDaily: boolean;
}

export function GameCard(props: WhatIsNext & { view: View }): JSX.Element {
  const { view: { game, aim, classic }, today, dailyCourse, nextLevel, streak, hasPlayedDaily } =
    props;
  const { id, title, levels } = game;
  const twist = challengeOf(dailyCourse, dayOf(today));
  const start = nextLevel ?? dailyCourse;
  return (
    <section class="card" aria-labelledby={id} data-refresh={id}>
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
      <p class="dim">{aim}</p>
      <div class="stack foot">
        {nextLevel && (
          <p>
            Next up: <a href={pages.play(id, { mode: nextLevel.mode })}>{nextLevel.label}</a>
          </p>
        )}
        <p>
          Today:{" "}
          <a href={pages.play(id, { mode: dailyCourse.mode })}>
            Daily No. {dailyNumber(today)}
            {twist && `, ${twist.name}`}
          </a>
        </p>
        {!!streak && (
          <p class="dim">
            {hasPlayedDaily ? "Played today. " : "Not played yet. "}Your streak:{" "}
            {countText(streak, "day")}
          </p>
        )}
        <p class="row">
          <a class="button" href={pages.levels(id)}>All {levels.length} levels</a>
          <a class="button" href={pages.play(id)}>Classic</a>
        </p>
        <p class="dim">Classic is the original game: {classic}</p>
      </div>
    </section>
  );
}
