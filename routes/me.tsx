import type { JSX } from "preact";
import { countText, measureText } from "../components/format.ts";
import { modeName } from "../components/labels.ts";
import type { Game } from "../game/game.ts";
import { RANKED_MODES } from "../game/modes.ts";
import { GAMES } from "../game/registry.ts";
import { medalFor } from "../game/score.ts";
import { MAX_NAME_LENGTH, tagOf } from "../leaderboard/names.ts";
import { erasePlayer, findPlayer, renamePlayer } from "../leaderboard/players.ts";
import { Problem } from "../protocol/problem.ts";
import { type Bests, readBests, readStreak } from "../leaderboard/progress.ts";
import type { Player } from "../leaderboard/records.ts";
import { readForm } from "../server/body.ts";
import { type Context, type Handlers, only, type PageProps } from "../server/context.ts";
import { forget, welcome } from "../server/cookie.ts";

const DONE = new Map([["renamed", "Your name is changed."], ["erased", "Your data is erased."]]);

interface Profile {
  player: Player | null;
  records: { bests: Bests; streak: number }[];
  /** A name that was typed, and why it was refused. */
  refused?: { name: string; detail: string };
}

export const handler: Handlers<Profile> = only({
  GET: async (ctx) => ({ data: await readProfile(ctx) }),

  async POST(ctx) {
    const { store } = ctx.state.site.arcade;
    const form = await readForm(ctx.req);
    const playerId = await welcome(ctx);
    const done = (what: string) =>
      new Response(null, { status: 303, headers: { location: `/me?done=${what}` } });
    if (form.has("erase")) {
      await erasePlayer(store, playerId);
      forget(ctx);
      return done("erased");
    }
    const name = form.get("name") ?? "";
    try {
      await renamePlayer(store, playerId, name);
      return done("renamed");
    } catch (error) {
      if (!(error instanceof Problem) || error.code !== "bad-name") throw error;
      const refused = { name, detail: error.message };
      return { data: { ...await readProfile(ctx), refused }, status: error.status };
    }
  },
});

async function readProfile(ctx: Context): Promise<Profile> {
  const { arcade } = ctx.state.site;
  const playerId = await welcome(ctx);
  ctx.state.head = { title: "You" };
  const records = await Promise.all(GAMES.map(async (game) => ({
    bests: await readBests(arcade, playerId, game),
    streak: await readStreak(arcade, playerId, game),
  })));
  return { player: await findPlayer(arcade.store, playerId), records };
}

export default function MePage({ data, url }: PageProps<Profile>): JSX.Element {
  const { player, records, refused } = data;
  const done = DONE.get(url.searchParams.get("done") ?? "");
  return (
    <main class="narrow">
      <div class="heading">
        <h1>
          <bdi>{player?.name || "You"}</bdi> {player && <small>#{tagOf(player.id)}</small>}
        </h1>
      </div>
      {done && <p class="notice good" role="status">{done}</p>}
      {player?.banned && <p class="notice">You are banned from the boards. You can still play.</p>}
      <div class="games">
        {GAMES.map((game, i) => <Record key={game.id} game={game} {...records[i]} />)}
        <form class="card" method="post" action="/me">
          <h2>Your name</h2>
          <p class="row">
            <label for="name">Name</label>
            <input
              id="name"
              name="name"
              type="text"
              dir="auto"
              required
              autocomplete="nickname"
              value={refused?.name ?? player?.name}
              aria-invalid={!!refused}
              aria-describedby="name-help"
            />
            <button type="submit">Rename</button>
          </p>
          <p id="name-help" class={refused ? "notice" : "dim"}>
            {refused?.detail ?? `Up to ${MAX_NAME_LENGTH} characters. It changes on every board.`}
          </p>
        </form>
        <form class="card" method="post" action="/me">
          <h2>Your data</h2>
          <p class="dim">
            A cookie in this browser is your whole account. The server keeps your name and your
            runs, and no address. <a href="/api/me" download="slow-burn.json">Download it all</a>.
          </p>
          <p class="row">
            <label>
              <input type="checkbox" name="erase" required /> Remove my name and runs for good
            </label>
            <button type="submit">Erase</button>
          </p>
        </form>
      </div>
    </main>
  );
}

function Record(
  { game, bests, streak }: { game: Game; bests: Bests; streak: number },
): JSX.Element {
  return (
    <section class="card" aria-labelledby={game.id}>
      <h2 id={game.id}>{game.title} bests</h2>
      <ul class="bests">
        {RANKED_MODES.map((mode) => {
          const best = bests[mode];
          const medal = best && medalFor(game, mode, best.score);
          return (
            <li key={mode}>
              <a href={`/${game.id}?mode=${mode}`}>{modeName(game, mode)}</a>
              {medal && <small class={medal}>{medal}</small>}
              {best
                ? (
                  <a class="number" href={`/replay/${best.id}`}>
                    {measureText(game.mainRanking(mode), best.score)}
                  </a>
                )
                : <span class="dim">none</span>}
            </li>
          );
        })}
      </ul>
      <p class="dim">Daily streak: {countText(streak, "day")}</p>
    </section>
  );
}
