import type { JSX } from "preact";
import type { BoardPage } from "../../client/api.ts";
import type { Mode } from "../../game/modes.ts";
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
      <a class="poster" href={`/${id}`}>
        <img
          src={`/poster/${id}`}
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
        <a class="button" href={`/${id}?mode=level-1`}>Learn in level 1</a>
        <a class="button" href={`/levels/${id}`}>All {levels.length} levels</a>
        <a class="button" href={`/${id}?mode=custom`}>Custom</a>
      </p>
      <div class="leaders">
        <div>
          <h3>
            <a href={`/${id}?mode=daily`}>Play today’s challenge</a>
          </h3>
          <Leaders view={view} mode="daily" page={daily} />
          {!!streak && <p class="dim">Your streak: {countText(streak, "day")}</p>}
        </div>
        <div>
          <h3>
            <a href={`/leaderboard/${id}`}>Classic leaders</a>
          </h3>
          <Leaders view={view} mode="classic" page={classic} />
        </div>
      </div>
    </section>
  );
}

function Leaders({ view, mode, page }: { view: View; mode: Mode; page?: BoardPage }): JSX.Element {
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
          <a href={`/replay/${runId}`}>
            <bdi>{name}</bdi>
          </a>
          <span class="number">{measureText(view.game.mainRanking(mode), score)}</span>
        </li>
      ))}
    </ol>
  );
}
