// What the lab's page arrives with.

import type { Offered } from "../../client/lab/lab.ts";
import { reseeded } from "../../client/lab/tasks.ts";
import { readRound } from "../../client/play/asked-round.ts";
import type { LabPageProps } from "../../components/lab/LabPage.tsx";
import type { Game } from "../../game/game.ts";
import { idOf } from "../../game/registry.ts";
import { LANGUAGE_IDS, type LanguageId, USUAL_LANGUAGE } from "../../protocol/pilots.ts";
import { malformed } from "../../protocol/problem.ts";
import { readSummary } from "../boards/progress.ts";
import type { Context } from "../http/context.ts";
import { sandboxUrls } from "../http/features/sandbox.ts";
import { ownerOf } from "../http/features/sign-in.ts";
import { tokenOf, welcomeEvenIfDown } from "../http/guards/cookie.ts";
import { unlessDown } from "../http/messages/errors.ts";
import { tidyParams } from "../http/messages/tidy.ts";
import { wholeCourse } from "../levels/catalogue.ts";
import { ownTasksOf } from "../rooms/class/own-tasks.ts";
import { gameNamed } from "../runs/courses.ts";
import { randomSeed } from "../runs/tickets.ts";
import type { Store } from "../store/store.ts";

export type LabData = LabPageProps & { language: LanguageId };

/** Reads the lab's props, and sets the page's head. */
export async function setUpLab(ctx: Context): Promise<LabData> {
  const { arcade, rooms } = ctx.state.site;
  const game = gameNamed(ctx.params.game);
  const params = tidyParams(ctx.url.searchParams);
  const asked = params.get("language")?.toLowerCase();
  const language = asked ? LANGUAGE_IDS.find((id) => id === asked) : USUAL_LANGUAGE;
  if (!language) throw malformed("language", { expected: LANGUAGE_IDS.join(" or ") });
  const visitor = { newcomer: !tokenOf(ctx), playerId: await welcomeEvenIfDown(ctx) };
  const [offered, ownTasks, summary, owner = { playerId: visitor.playerId }] = await Promise.all([
    params.has("mode") || params.has("seed")
      ? groundAsked(arcade.store, game, params)
      : { task: ctx.url.searchParams.get("task") ?? undefined },
    unlessDown(arcade, () => ownTasksOf(rooms, visitor.playerId)),
    unlessDown(arcade, () => readSummary(arcade, visitor)),
    unlessDown(arcade, () => ownerOf(ctx)),
  ]);
  ctx.state.head = { title: `${game.title} lab`, fills: "lab", sendsRuns: true };
  return {
    game: idOf(game),
    offered,
    ownTasks,
    language,
    isChosen: !!asked,
    urls: sandboxUrls(ctx),
    summary,
    owner,
    now: arcade.now(),
  };
}

async function groundAsked(store: Store, game: Game, params: URLSearchParams): Promise<Offered> {
  const { course, settings, seed } = readRound(game, params);
  const { label, mode, level, levelId } = await wholeCourse(store, course, {
    evenIfWithdrawn: true,
  });
  const round = {
    mode,
    seed: seed ?? level?.seed ?? randomSeed(),
    settings,
    level: levelId ? level : undefined,
  };
  const isUsual = seed === undefined
    ? !!level || course.seeding === "random"
    : seed === level?.seed;
  return isUsual
    ? { ground: { label, round }, task: mode }
    : { ground: reseeded(game, round, round.seed) };
}
