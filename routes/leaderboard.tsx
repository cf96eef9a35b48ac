import type { JSX } from "preact";
import { Leaders } from "../components/site/Leaders.tsx";
import { OwnPlaces } from "../components/site/OwnPlaces.tsx";
import { pages } from "../protocol/paths.ts";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { readScores, type Scores } from "../server/pages/scores.ts";

export const handler: Handlers<Scores> = pageHandlers({
  async GET(ctx) {
    ctx.state.head = { title: "Scores" };
    return { data: await readScores(ctx) };
  },
});

export default function ScoresPage({ data: { own, games } }: PageProps<Scores>): JSX.Element {
  const played = games.filter(({ tops }) => tops.length > 0);
  const unplayed = games.filter(({ tops }) => tops.length === 0);
  return (
    <main>
      <h1>Scores</h1>
      <div class="stack" data-refresh="scores">
        {own.length > 0 && <OwnPlaces places={own} />}
        {[...played, ...unplayed].map(({ game: { id, title }, tops }) => (
          <section key={id} class="stack" aria-labelledby={id}>
            <div class="heading">
              <h2 id={id}>{title}</h2>
              <a href={pages.board(id, { mode: tops[0]?.course.mode })}>All {title} boards</a>
            </div>
            {tops.length === 0 && (
              <p class="dim">
                First place is free. <a href={pages.play(id, { mode: "level-1" })}>Play {title}</a>
              </p>
            )}
            <div class="games thirds">
              {tops.map((top) => <Leaders key={top.course.mode} {...top} />)}
            </div>
          </section>
        ))}
      </div>
    </main>
  );
}
