import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import { levelPages, pages } from "../../protocol/paths.ts";
import type { BoardPage } from "../../protocol/responses.ts";
import { countText, measureText } from "../ui/format.ts";

export interface OwnLevel {
  id: string;
  course: Course;
  state: "open" | "withdrawn" | "hidden";
  plays: number;
  /** The entries at the top of the level's board that have beaten its author. */
  betters: BoardPage["entries"];
  hasMore: boolean;
}

export interface OwnLevelsProps {
  levels: OwnLevel[];
  nextPage?: number;
}

const STATES = { open: "", withdrawn: " Withdrawn.", hidden: " Taken down." };

export function OwnLevels({ levels, nextPage }: OwnLevelsProps): JSX.Element {
  return (
    <section class="card" id="levels">
      <div class="heading">
        <h2>Your levels</h2>
        <a href={levelPages.featured}>Make a level</a>
      </div>
      <ul class="roster">
        {levels.map((level) => <Row key={level.id} {...level} />)}
      </ul>
      {nextPage && <a href={`${pages.me({ levels: nextPage })}#levels`}>Earlier levels</a>}
    </section>
  );
}

function Row({ id, course, state, plays, betters, hasMore }: OwnLevel): JSX.Element {
  const { game, label, rankings: [main] } = course;
  return (
    <li data-level={id}>
      <div>
        <p>
          <a href={levelPages.level(id)}>
            <bdi>{label}</bdi>
          </a>{" "}
          <span class="dim">{game.title}, {countText(plays, "play")}.{STATES[state]}</span>
        </p>
        <p class="dim">
          {betters.length === 0
            ? plays > 0 ? "Nobody with a name has beaten you" : "Nobody has played it yet"
            : "Beaten by "}
          {betters.map(({ runId, name, score }, i) => (
            <span key={runId}>
              {i > 0 && ", "}
              <a href={pages.replay(runId)}>
                <bdi>{name}</bdi>
              </a>{" "}
              ({measureText(main, score)})
            </span>
          ))}
          {hasMore && ", and maybe more"}.
        </p>
      </div>
    </li>
  );
}
