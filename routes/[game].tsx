import type { ComponentType, JSX } from "preact";
import type { Setup } from "../client/play/setup.ts";
import { VIEWS } from "../components/games/all-views.ts";
import { findGame, type GameId, idOf } from "../game/registry.ts";
import FirebreakGame from "../islands/FirebreakGame.tsx";
import FireGame from "../islands/FireGame.tsx";
import LanderGame from "../islands/LanderGame.tsx";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { only } from "../server/http/handlers.ts";
import { nothingHere } from "../server/http/messages/errors.ts";
import { setUpPlay } from "../server/pages/play.ts";

/** Each game is an island of its own, so that its page loads no other game. */
const ISLANDS: Record<GameId, ComponentType<{ setup: Setup }>> = {
  fire: FireGame,
  firebreak: FirebreakGame,
  lander: LanderGame,
};

interface Play {
  id: GameId;
  setup: Setup;
}

export const handler: Handlers<Play> = only({
  async GET(ctx) {
    const game = findGame(ctx.params.game);
    if (!game) throw nothingHere();
    const id = idOf(game);
    return { data: { id, setup: await setUpPlay(ctx, game, VIEWS[id].aim) } };
  },
});

export default function PlayPage({ data: { id, setup } }: PageProps<Play>): JSX.Element {
  const Island = ISLANDS[id];
  return <Island setup={setup} />;
}
