// The levels that a player has shared, as their own page lists them.

import type { OwnLevel, OwnLevelsProps } from "../../components/levels/OwnLevels.tsx";
import { gradeOf, mainBoard } from "../boards/boards.ts";
import type { Context } from "../http/context.ts";
import { rowsPayer } from "../http/guards/admission.ts";
import { refOf } from "../identity/names.ts";
import { findLevels, type FoundLevel, levelIdsBy, playsOf } from "../levels/catalogue.ts";
import { BOARD_ROWS } from "./level.ts";

const LEVELS_PER_PAGE = 10;

export async function ownLevels(ctx: Context, playerId: string): Promise<OwnLevelsProps> {
  const { store } = ctx.state.site.arcade;
  const page = Math.max(Math.floor(Number(ctx.url.searchParams.get("levels"))) || 1, 1);
  const ids = await levelIdsBy(store, playerId);
  const found = await findLevels(
    store,
    ids.slice((page - 1) * LEVELS_PER_PAGE, page * LEVELS_PER_PAGE),
  );
  return {
    levels: await Promise.all(found.map((level) => ownLevel(ctx, playerId, level))),
    nextPage: page * LEVELS_PER_PAGE < ids.length ? page + 1 : undefined,
  };
}

async function ownLevel(
  ctx: Context,
  playerId: string,
  { record: { id, proof }, course, state }: FoundLevel,
): Promise<OwnLevel> {
  const { arcade } = ctx.state.site;
  const board = mainBoard(course, arcade.now());
  const [plays, { page: { entries, next } }] = await Promise.all([
    playsOf(arcade.store, id),
    arcade.cache.get(board, { limit: BOARD_ROWS }, rowsPayer(ctx)),
  ]);
  // The author's best is their proof, or a better run that they have played since.
  const own = entries.find(({ playerRef }) => playerRef === refOf(playerId));
  const [toBeat] = [proof, own].flatMap((run) => run ? gradeOf(board, run.score) : []).sort();
  const betters = entries.filter(({ score }) => gradeOf(board, score) < toBeat);
  return {
    id,
    course,
    state,
    plays,
    betters,
    hasMore: !!next && betters.length === entries.length,
  };
}
