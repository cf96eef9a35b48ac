import type { GameId } from "../../game/registry.ts";
import { fireView } from "./fire/view.ts";
import { firebreakView } from "./firebreak/view.ts";
import { landerView } from "./lander/view.ts";
import type { View } from "./view.ts";

/** Every game's view, for pages that show any game. A game's own page imports only its own. */
export const VIEWS: Record<GameId, View> = {
  fire: fireView,
  firebreak: firebreakView,
  lander: landerView,
};
