// Checks whether a player's level is fit to share. The editor and the server both use these checks.

import * as v from "valibot";
import type { Craft } from "./craft.ts";
import { fireCraft } from "./fire/craft.ts";
import { firebreakCraft } from "./firebreak/craft.ts";
import type { Game } from "./game.ts";
import { landerCraft } from "./lander/craft.ts";
import type { LevelFault } from "./level-schema.ts";
import type { Design } from "./modes.ts";
import { type GameId, idOf } from "./registry.ts";

const CRAFTS: Record<GameId, Craft> = {
  fire: fireCraft,
  firebreak: firebreakCraft,
  lander: landerCraft,
};

export function craftOf(game: Game): Craft {
  return CRAFTS[idOf(game)];
}

export type ReadDesign = { design: Design; fault?: never } | { design?: never; fault: LevelFault };

/** Checks a level's shape and limits without painting it, and puts its fields in a fixed order. */
export function readDesign(game: Game, input: unknown): ReadDesign {
  const { output, issues } = v.safeParse(craftOf(game).Schema, input, { abortEarly: true });
  if (!issues) return { design: output as Design };
  const [issue] = issues;
  const field = (v.getDotPath(issue) ?? "").slice(0, 80).toWellFormed();
  return { fault: { field, text: textOf(issue) } };
}

function textOf({ type, expected, input, message }: v.BaseIssue<unknown>): string {
  if (type === "strict_tuple") return "expected a list of another length";
  if (type !== "strict_object") return message;
  if (expected === "never") return "there is no such field";
  return input === undefined ? "it is missing" : "expected an object";
}

/** The first thing that keeps a level from being played and shared. */
export function blockingFault(game: Game, design: Design): LevelFault | undefined {
  return craftOf(game).faultsIn(design).find(({ isMinor }) => !isMinor);
}
