import type { JSX } from "preact";
import { modeName } from "../../components/labels.ts";
import { type Tab, Tabs } from "../../components/site/Tabs.tsx";
import { RANKED_MODES } from "../../game/modes.ts";
import { GAMES } from "../../game/registry.ts";
import LiveBoard from "../../islands/LiveBoard.tsx";
import { gameNamed } from "../../leaderboard/boards.ts";
import { addDays, dateOf } from "../../protocol/calendar.ts";
import { tagOf } from "../../leaderboard/names.ts";
import { findPlayer } from "../../leaderboard/players.ts";
import { type Query, readQuery, sharedPage } from "../../leaderboard/query.ts";
import type { Page } from "../../leaderboard/standings.ts";
import { type Handlers, only, type PageProps } from "../../server/context.ts";
import { welcome } from "../../server/cookie.ts";

interface Shown extends Query {
  page: Page;
  today: string;
  /** The viewer's, once they have a name. */
  tag?: string;
}

export const handler: Handlers<Shown> = only({
  async GET(ctx) {
    const { arcade } = ctx.state.site;
    const game = gameNamed(ctx.params.game);
    const playerId = await welcome(ctx);
    const query = readQuery(game, ctx.url.searchParams, arcade.now(), playerId);
    const [{ page }, player] = await Promise
      .all([sharedPage(arcade, query), findPlayer(arcade.store, playerId)]);
    ctx.state.head = { title: `${game.title} leaderboard: ${modeName(game, query.mode)}` };
    const tag = player ? tagOf(playerId) : undefined;
    return { data: { ...query, page, today: dateOf(arcade.now()), tag } };
  },
});

export default function LeaderboardPage({ data, url }: PageProps<Shown>): JSX.Element {
  const { board: { game, ranking, span }, mode, period, window, page, today, tag } = data;
  const daily = mode === "daily";
  /** The top of this board, with some parameters changed. */
  const link = (changes: Record<string, string> = {}) => {
    const when: Record<string, string> = daily ? { date: span } : { period };
    const params = new URLSearchParams({ mode, by: ranking.id, ...when, ...changes });
    if (url.searchParams.has("limit")) params.set("limit", String(window.limit));
    return `/leaderboard/${game.id}?${params}`;
  };
  const when: Tab[] = daily
    ? (span < today ? [-1, 0, 1] : [-1, 0]).map((days) => addDays(span, days))
      .map((date) => [date === today ? "Today" : date, link({ date }), date === span])
    : [
      ["All time", link({ period: "all" }), period === "all"],
      ["This week", link({ period: "week" }), period === "week"],
    ];
  const around = window.around !== undefined;
  return (
    <main class="narrow">
      <div class="heading">
        <h1>
          {game.title} leaderboard <small>{modeName(game, mode)}</small>
        </h1>
        <a class="button primary" href={`/${game.id}?mode=${mode}`}>
          {daily ? "Play today’s" : "Play"}
        </a>
      </div>
      <div class="row">
        <Tabs
          label="Game"
          tabs={GAMES.map((
            { id, title },
          ) => [title, `/leaderboard/${id}?mode=${mode}`, id === game.id])}
        />
        <Tabs
          label="Mode"
          tabs={RANKED_MODES.map((each) => [
            each.replace(/^level-/, "L").replace(/^./, (first) => first.toUpperCase()),
            `/leaderboard/${game.id}?mode=${each}`,
            each === mode,
          ])}
        />
      </div>
      <div class="row">
        <Tabs
          label="Ranking"
          tabs={game.rankings.map(({ id, label }) => [label, link({ by: id }), id === ranking.id])}
        />
        <Tabs label="Period" tabs={when} />
        <Tabs
          label="Part"
          tabs={[["Top", link(), !around && !window.cursor], [
            "Around me",
            link({ around: "me" }),
            around,
          ]]}
        />
      </div>
      <LiveBoard
        source={`/api${url.pathname}${url.search}`}
        named={!!tag}
        game={game.id}
        page={page}
        rankings={[ranking, ...game.rankings.filter((other) => other !== ranking)]}
        tag={tag}
        empty={around
          ? "You have no score on this board yet."
          : window.cursor
          ? "The board ends before this page."
          : daily && span !== today
          ? "Nobody has a score for this day."
          : "No score yet. First place is free."}
        here={link()}
      />
    </main>
  );
}
