import type { ComponentType, JSX } from "preact";
import type { Setup } from "../client/play/setup.ts";
import { VIEWS } from "../components/games/all-views.ts";
import { pairModeIn, type PairProps } from "../components/games/firebreak/crew/PairPage.tsx";
import { findGame, type GameId, idOf } from "../game/registry.ts";
import FirebreakGame from "../islands/FirebreakGame.tsx";
import FirebreakPair from "../islands/FirebreakPair.tsx";
import FireGame from "../islands/FireGame.tsx";
import LanderGame from "../islands/LanderGame.tsx";
import type { Handlers, PageProps } from "../server/http/context.ts";
import { only } from "../server/http/handlers.ts";
import { nothingHere } from "../server/http/messages/errors.ts";
import { setUpPlay } from "../server/pages/play.ts";
import { randomSeed } from "../server/runs/tickets.ts";

/** Each game is an island of its own, so that its page loads no other game. */
const ISLANDS: Record<GameId, ComponentType<{ setup: Setup }>> = {
  fire: FireGame,
  firebreak: FirebreakGame,
  lander: LanderGame,
};

type Play = { id: GameId; setup: Setup } | { pair: PairProps };

export const handler: Handlers<Play> = only<Play>({
  async GET(ctx) {
    const game = findGame(ctx.params.game);
    if (!game) throw nothingHere();
    const id = idOf(game);
    const mode = pairModeIn(id, ctx.url.searchParams);
    if (mode !== undefined) {
      ctx.state.head = { title: `${game.title} for two`, game: id, fills: "seat" };
      return { data: { pair: { mode, seed: randomSeed() } } };
    }
    return { data: { id, setup: await setUpPlay(ctx, game, VIEWS[id].aim) } };
  },
});

export default function PlayPage({ data }: PageProps<Play>): JSX.Element {
  if ("pair" in data) return <FirebreakPair {...data.pair} />;
  const Island = ISLANDS[data.id];
  return <Island setup={data.setup} />;
}
