import type { GameId } from "../../game/registry.ts";
import { FireScene } from "./fire/Scene.tsx";
import { FirebreakScene } from "./firebreak/Scene.tsx";
import { forestOverview } from "./forest/overview.tsx";
import { landerOverview } from "./lander/overview.tsx";
import type { Overview } from "./overview.ts";

/** Overviews are kept out of the views, so that only the projector, editor and lab load them. */
export const OVERVIEWS: Record<GameId, Overview> = {
  fire: forestOverview(FireScene),
  firebreak: forestOverview(FirebreakScene),
  lander: landerOverview,
};
