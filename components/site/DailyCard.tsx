// One player's three dailies of one date, as a card to share and to race.

import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import type { AnyMedal } from "../../game/medals.ts";
import { GAMES, idOf } from "../../game/registry.ts";
import { type Verdict, verdictOf } from "../../game/score.ts";
import { dailyNumber } from "../../protocol/calendar.ts";
import { dailyPages, files, pages } from "../../protocol/paths.ts";
import type { PublicRun } from "../../protocol/responses.ts";
import { VIEWS } from "../games/all-views.ts";
import { MEDAL_EMOJI } from "../play/share-text.ts";
import { measureText, nameText } from "../ui/format.ts";

const STANDINGS: Record<Verdict, string> = {
  won: "You lead",
  tied: "It is a tie",
  lost: "They lead",
};

export interface DailyResult {
  course: Course;
  run: PublicRun;
  medal?: AnyMedal;
}

export interface Card {
  date: string;
  /** In the order of the games, without those that have no score. */
  results: DailyResult[];
  isOwn: boolean;
  /** On someone else's card, the viewer's bests of that date. */
  viewers?: DailyResult[];
}

export function runIdsOf({ results }: Card): string[] {
  return results.map(({ run }) => run.runId);
}

export function resultText(
  { course: { game, rankings: [main] }, run, medal }: DailyResult,
): string {
  const score = `${game.title} ${measureText(main, run.score)}`;
  return medal ? `${score} ${MEDAL_EMOJI[medal]}` : score;
}

function standingText(
  { course: { game, rankings: [main] }, run }: DailyResult,
  theirs: DailyResult,
): string {
  return `. ${STANDINGS[verdictOf(game, main, run.score, theirs.run.score)]}.`;
}

export function DailyCard(card: Card): JSX.Element {
  const { date, results, isOwn, viewers } = card;
  const [first] = results;
  const ids = runIdsOf(card);
  const stories = results.map(({ course: { game }, run }) =>
    VIEWS[idOf(game)].story(game, run, run.inputs)
  );
  const lines = results.map((result, i) => `${resultText(result)}\n${stories[i]}`);
  const shareText = [`Slow Burn · Daily No. ${dailyNumber(date)}`, ...lines].join("\n");
  return (
    <div class="stack daily-card" data-refresh="card">
      <h1>
        {isOwn ? "Your dailies" : (
          <>
            <bdi>{nameText(first.run.name)}</bdi>’s dailies
          </>
        )} <small>No. {dailyNumber(date)}, {date}</small>
      </h1>
      {first
        ? (
          <img
            src={dailyPages.preview(ids)}
            alt={results.map(resultText).join(", ")}
            width="800"
            height="420"
          />
        )
        : (
          <p>
            Everyone gets the same three rounds each day. Play them, and they make a card to share.
          </p>
        )}
      {isOwn && first && (
        <div class="row">
          <button
            type="button"
            class="primary"
            data-share={shareText}
            value={dailyPages.card(ids)}
          >
            Share your card
          </button>
          <p class="dim" role="status" />
        </div>
      )}
      <div class="games thirds">
        {GAMES.map(({ id, title }) => {
          const result = results.find(({ run }) => run.game === id);
          const own = viewers?.find(({ run }) => run.game === id);
          return (
            <section key={id} class="card">
              {!first && <img src={files.poster(id)} alt="" width="960" height="560" />}
              <h2>
                {title} {result?.medal && <small class={result.medal}>{result.medal}</small>}
              </h2>
              <p class="number">
                {result ? measureText(result.course.rankings[0], result.run.score) : "No score"}
              </p>
              {result && <p aria-hidden="true">{stories[results.indexOf(result)]}</p>}
              {own && (
                <p class="dim">
                  Your best: {measureText(own.course.rankings[0], own.run.score)}
                  {result && standingText(own, result)}
                </p>
              )}
              <a
                class={isOwn && result ? "button foot" : "button foot primary"}
                href={pages.play(id, { mode: "daily", date, ghost: result?.run.runId })}
              >
                {result ? `Race ${isOwn ? "your" : "their"} ghost` : `Play ${title}`}
              </a>
            </section>
          );
        })}
      </div>
      {!isOwn && <a class="button" href={dailyPages.own()}>Your own card for today</a>}
    </div>
  );
}
