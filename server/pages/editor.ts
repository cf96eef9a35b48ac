// What the editor's page arrives with.

import type { LevelFile } from "../../client/editor/level-file.ts";
import { readRound } from "../../client/play/asked-round.ts";
import type { EditorPageProps } from "../../components/editor/EditorPage.tsx";
import { findCourse } from "../../game/course.ts";
import { craftOf } from "../../game/designs.ts";
import type { Game } from "../../game/game.ts";
import { LEVEL_LIMITS } from "../../game/level-limits.ts";
import { designOf } from "../../game/modes.ts";
import { idOf } from "../../game/registry.ts";
import { readSummary } from "../boards/progress.ts";
import type { Context } from "../http/context.ts";
import { ownerOf } from "../http/features/sign-in.ts";
import { tokenOf, welcomeEvenIfDown } from "../http/guards/cookie.ts";
import { unlessDown } from "../http/messages/errors.ts";
import { tidyParams } from "../http/messages/tidy.ts";
import { noSuchLevel, wholeCourse } from "../levels/catalogue.ts";
import { gameNamed } from "../runs/courses.ts";
import { randomSeed } from "../runs/tickets.ts";
import type { Store } from "../store/store.ts";

/** Reads the editor's props, and sets the page's head. */
export async function setUpEditor(ctx: Context): Promise<EditorPageProps> {
  const { arcade } = ctx.state.site;
  const game = gameNamed(ctx.params.game);
  const params = tidyParams(ctx.url.searchParams);
  const visitor = { newcomer: !tokenOf(ctx), playerId: await welcomeEvenIfDown(ctx) };
  const [offered, summary, owner = { playerId: visitor.playerId }] = await Promise.all([
    params.has("remix")
      ? remixOf(arcade.store, game, params.get("remix")!)
      : fromCustom(game, params),
    unlessDown(arcade, () => readSummary(arcade, visitor)),
    unlessDown(arcade, () => ownerOf(ctx)),
  ]);
  ctx.state.head = { title: `Make a ${game.title} level`, fills: "make", sendsRuns: true };
  return { game: idOf(game), offered, summary, owner, now: arcade.now() };
}

async function remixOf(store: Store, game: Game, mode: string): Promise<LevelFile> {
  const found = findCourse(game, mode);
  const course = found && await wholeCourse(store, found);
  if (!course?.level) throw noSuchLevel();
  const level = designOf(course.level);
  const name = `${level.name} remix`;
  const fits = name.length <= LEVEL_LIMITS.nameLength && !level.name.endsWith(" remix");
  return { level: fits ? { ...level, name } : level, remixOf: course.mode };
}

function fromCustom(game: Game, params: URLSearchParams): LevelFile | undefined {
  const { settings, seed = randomSeed() } = readRound(game, params);
  return settings && { level: craftOf(game).fromCustom(seed, settings) };
}
