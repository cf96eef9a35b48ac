// A card is not stored. Its address names its runs, so it says what it did when it was shared.

import {
  type Card,
  type DailyResult,
  resultText,
  runIdsOf,
} from "../../components/site/DailyCard.tsx";
import { nameText } from "../../components/ui/format.ts";
import { courseOf } from "../../game/course.ts";
import { highestWon, prizesOf } from "../../game/medals.ts";
import { GAMES } from "../../game/registry.ts";
import { dailyNumber, dateOf, isDate } from "../../protocol/calendar.ts";
import { dailyPages } from "../../protocol/paths.ts";
import type { PublicRun } from "../../protocol/responses.ts";
import type { Arcade } from "../boards/arcade.ts";
import { mainBoard } from "../boards/boards.ts";
import { findRun } from "../boards/runs.ts";
import { bestOf } from "../boards/standings.ts";
import type { Context } from "../http/context.ts";
import { playerOf, welcome } from "../http/guards/cookie.ts";
import { nothingHere } from "../http/messages/errors.ts";
import { refOf } from "../identity/names.ts";
import { courseOfRun } from "../runs/courses.ts";
import type { Store } from "../store/store.ts";

/** The viewer's bests of today, or of the `date` that is asked for. */
export async function showOwnCard(ctx: Context): Promise<Card> {
  const { arcade, arcade: { now } } = ctx.state.site;
  const [playerId, asked] = [await welcome(ctx), ctx.url.searchParams.get("date") ?? ""];
  const time = isDate(asked) && dailyNumber(asked) > 0 ? Math.min(Date.parse(asked), now()) : now();
  ctx.state.head = { title: "Your dailies", pinnedPath: dailyPages.own({ date: dateOf(time) }) };
  return { date: dateOf(time), results: await bestsOn(arcade, playerId, time), isOwn: true };
}

async function bestsOn(
  { store, dailyRules }: Arcade,
  playerId: string,
  time: number,
): Promise<DailyResult[]> {
  const bests = await Promise.all(GAMES.map(async (game) => {
    const course = await dailyRules.courseAt(courseOf(game, "daily"), time);
    return await bestOf(store, playerId, mainBoard(course, time));
  }));
  return await resultsOf(store, bests.flatMap((best) => best?.id ?? []));
}

/** The card that the address names. */
export async function cardAsked(ctx: Context): Promise<Card> {
  const ids = ctx.params.runs.toLowerCase().split("-", GAMES.length);
  const [results, playerId] = await Promise.all([
    resultsOf(ctx.state.site.arcade.store, ids),
    playerOf(ctx),
  ]);
  if (results.length === 0) throw nothingHere();
  const [{ run }] = results;
  return { date: run.date!, results, isOwn: run.playerRef === refOf(playerId ?? "") };
}

export async function showSharedCard(ctx: Context): Promise<Card> {
  const [card, viewerId] = await Promise.all([cardAsked(ctx), playerOf(ctx)]);
  ctx.state.head = {
    title: `${nameText(card.results[0].run.name)}’s dailies, No. ${dailyNumber(card.date)}`,
    description: `${card.results.map(resultText).join(" · ")}. Race their ghosts.`,
    image: dailyPages.preview(runIdsOf(card)),
    isUnlisted: true,
  };
  if (card.isOwn || !viewerId) return card;
  return {
    ...card,
    viewers: await bestsOn(ctx.state.site.arcade, viewerId, Date.parse(card.date)),
  };
}

/** Keeps the ranked dailies of one player and one date, so that no made-up address flatters anyone. */
async function resultsOf(store: Store, ids: string[]): Promise<DailyResult[]> {
  const found = await Promise.all(ids.map((id) => findRun(store, id)));
  const runs = found.filter((run): run is PublicRun => !!run?.date && !run.unranked && !run.bot);
  return GAMES.flatMap((game) => {
    const run = runs.find((run) =>
      run.game === game.id && run.date === runs[0].date && run.playerRef === runs[0].playerRef
    );
    if (!run) return [];
    const course = courseOfRun(run);
    const medal = highestWon(prizesOf(course, run.seed, run.score));
    return { course, run, medal };
  });
}
