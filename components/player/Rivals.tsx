import type { JSX } from "preact";
import { type Course, rankingOf } from "../../game/course.ts";
import type { Ranking, Score } from "../../game/ranking.ts";
import { findGame } from "../../game/registry.ts";
import { pages } from "../../protocol/paths.ts";
import type { RivalList } from "../../protocol/responses.ts";
import { titleOf } from "../play/title.ts";
import { withTieBreak } from "../play/verdict.ts";
import { countText, measureText, nameText, nameWithin, valueText } from "../ui/format.ts";

/** A rival's run that has beaten one of the viewer's. */
export interface Beaten {
  rival: { name: string };
  course: Course;
  run: { id: string; seed: number; date?: string; score: Score };
  by: string;
  ownScore: Score;
}

const RIVALS_PATH = `${pages.me()}#rivals`;
const ENDS_FOR_BOTH = "It ends for both of you, until you race them again.";

/** `more` counts the defeats that are not shown. */
export function Challenges({ shown, more }: { shown: Beaten[]; more: number }): JSX.Element {
  return (
    <div class="stack" data-refresh="challenges">
      {shown.length > 0 && (
        <section class="card fresh" aria-labelledby="challenges">
          <div class="heading">
            <h2 id="challenges">Your turn</h2>
            <a href={RIVALS_PATH}>{more > 0 ? `${more} more, and your rivals` : "Your rivals"}</a>
          </div>
          <ul>
            {shown.map((beaten) => <Challenge key={beaten.run.id} {...beaten} />)}
          </ul>
        </section>
      )}
    </div>
  );
}

function Challenge({ rival, course, run, by, ownScore }: Beaten): JSX.Element {
  const ranking = rankingOf(course, by);
  const [, second] = withTieBreak(course, ranking);
  const against = (by: Ranking) =>
    `${measureText(by, run.score)} against your ${valueText(by, ownScore)}`;
  const margin = run.score[ranking.field] === ownScore[ranking.field]
    ? `${measureText(ranking, run.score)} each, and ${against(second)} on the tie-break`
    : against(ranking);
  return (
    <li class="heading challenge" data-challenge>
      <p>
        <b>
          <bdi>{nameText(rival.name)}</bdi> beat you
        </b>{" "}
        at {course.game.title}, <bdi>{titleOf(course, run.seed, run.date)}</bdi>: {margin}.
      </p>
      <a class="button primary" href={pages.play(course.game.id, { ghost: run.id, by })}>
        Race back
      </a>
    </li>
  );
}

export function RivalsCard({ rivals }: RivalList): JSX.Element {
  return (
    <section class="card" id="rivals" aria-labelledby="rivals-title">
      <h2 id="rivals-title">{countText(rivals.length, "rival")}</h2>
      <p class="dim">
        One of you has raced the other’s ghost. Every board has a tab for just you and them.
      </p>
      <ul>
        {rivals.map(({ playerRef, name, tag, beatenBy }) => (
          <li key={playerRef} class="row challenge">
            <form method="post" class="heading" data-keeps-place>
              <p>
                <bdi>{nameText(name)}</bdi> <small class="dim">#{tag}</small>
              </p>
              <button
                type="submit"
                name="end-rivalry"
                value={playerRef}
                aria-label={`End rivalry with ${nameWithin(name)}`}
                data-asks={`End your rivalry with ${nameWithin(name)}? ${ENDS_FOR_BOTH}`}
              >
                End rivalry
              </button>
            </form>
            {beatenBy.map(({ runId, game, by }) => (
              <a key={runId} class="button primary" href={pages.play(game, { ghost: runId, by })}>
                Race back at {findGame(game)!.title}
              </a>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
