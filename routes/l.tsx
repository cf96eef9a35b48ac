import type { JSX } from "preact";
import { Empty } from "../components/ui/Empty.tsx";
import { GAMES } from "../game/registry.ts";
import { levelPages, pages } from "../protocol/paths.ts";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { pageHandlers } from "../server/http/handlers.ts";
import { unlessDown } from "../server/http/messages/errors.ts";
import { featuredLevels, type FoundLevel } from "../server/levels/catalogue.ts";

interface Featured {
  /** Absent while the database is down. */
  levels?: FoundLevel[];
}

export const handler: Handlers<Featured> = pageHandlers({
  async GET(ctx) {
    const { arcade } = ctx.state.site;
    ctx.state.head = { title: "Make a level" };
    return { data: { levels: await unlessDown(arcade, () => featuredLevels(arcade.store)) } };
  },
});

export default function FeaturedPage({ data: { levels } }: PageProps<Featured>): JSX.Element {
  return (
    <main>
      <h1>Make a level</h1>
      <p>Draw it, finish it once, and send the link. Only those who have the link can find it.</p>
      <div class="row">
        {GAMES.map(({ id, title }) => (
          <a key={id} class="button primary" href={pages.make(id)}>Make a {title} level</a>
        ))}
      </div>
      <h2>Featured levels</h2>
      {!levels?.length && (
        <Empty>{levels ? "No level is featured." : "They cannot be shown just now."}</Empty>
      )}
      <ul class="levels">
        {levels?.map(({ record: { id, design }, author, course: { game } }) => (
          <li key={id} class="card" data-level={id}>
            <a class="poster" href={levelPages.level(id)}>
              <img src={levelPages.picture(id)} alt="" loading="lazy" />
              <h3>
                <bdi>{design.name}</bdi>
              </h3>
            </a>
            <p class="dim">
              {game.title}
              {author?.name && (
                <>
                  , by <bdi>{author.name}</bdi>
                </>
              )}. <bdi>{design.idea}</bdi>
            </p>
          </li>
        ))}
      </ul>
    </main>
  );
}
