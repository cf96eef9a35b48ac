// What /me shows, and what its forms do.

import type { GameRecord, Played } from "../../components/site/BestsCard.tsx";
import type { RefusedName } from "../../components/site/ProfileForms.tsx";
import { GAMES } from "../../game/registry.ts";
import { findPlayer, renamePlayer } from "../../leaderboard/players.ts";
import { readStreak } from "../../leaderboard/progress.ts";
import { readDailies, readRankedBests, readRecentRuns } from "../../leaderboard/record-book.ts";
import type { Player } from "../../leaderboard/records.ts";
import { dateOf } from "../../protocol/calendar.ts";
import { pages } from "../../protocol/paths.ts";
import { Problem } from "../../protocol/problem.ts";
import { eraseEverywhere } from "../../rooms/of-player.ts";
import { storagePayer } from "../admission.ts";
import { readForm, seeOther } from "../body.ts";
import type { Context, PageData } from "../context.ts";
import { forget, tokenOf, welcome } from "../cookie.ts";

export interface Profile {
  player: Player | null;
  records: GameRecord[];
  recent: Played[];
  /** What has just been done. */
  done?: string;
  refused?: RefusedName;
}

export async function showProfile(ctx: Context, refused?: RefusedName): Promise<PageData<Profile>> {
  const { arcade } = ctx.state.site;
  const playerId = await welcome(ctx);
  const today = dateOf(arcade.now());
  const [player, recent, ...records] = await Promise.all([
    findPlayer(arcade.store, playerId),
    readRecentRuns(arcade, playerId),
    ...GAMES.map(async (game) => {
      const [bests, dailies, streak] = await Promise.all([
        readRankedBests(arcade, playerId, game),
        readDailies(arcade, playerId, game),
        readStreak(arcade, playerId, game),
      ]);
      return { game, bests, dailies, streak, today };
    }),
  ]);
  // Anyone can type these addresses, so each is believed only where the database agrees.
  const asked = ctx.url.searchParams.get("done");
  const erased = asked === "erased" && !player;
  const renamed = asked === "renamed" && player?.name;
  const done = erased ? "Your data is erased." : renamed ? "Your name is changed." : undefined;
  ctx.state.head = {
    title: "You",
    pinnedPath: pages.me(),
    hasNews: !!done,
    startsAfreshAs: erased ? playerId : undefined,
  };
  return {
    data: { player, records, recent, done, refused },
    status: refused && 422,
    // Back must not show the next person at this browser a name that has been erased.
    headers: { "cache-control": "no-store" },
  };
}

export async function changeProfile(ctx: Context): Promise<Response | PageData<Profile>> {
  const { store } = ctx.state.site.arcade;
  const form = await readForm(ctx.req);
  if (form.has("erase")) {
    await eraseEverywhere(ctx.state.site.rooms, await welcome(ctx));
    forget(ctx);
    return seeOther(pages.me({ done: "erased" }));
  }
  const name = form.get("name") ?? "";
  if (!tokenOf(ctx)) {
    const detail =
      "This browser sent no cookie, and a name needs one. Allow cookies and try again.";
    return await showProfile(ctx, { name, detail });
  }
  try {
    await renamePlayer(store, await welcome(ctx), name, { pay: storagePayer(ctx) });
    return seeOther(pages.me({ done: "renamed" }));
  } catch (error) {
    if (!(error instanceof Problem) || error.code !== "bad-name") throw error;
    return await showProfile(ctx, { name, detail: error.message });
  }
}
