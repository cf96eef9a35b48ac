// How the worlds of a live round are shown.

import type { LiveRound } from "../../client/together/live-round.ts";
import type { World } from "../../client/together/worlds.ts";
import { type CrewState, MAX_HANDS } from "../../game/firebreak/crew/rules.ts";
import type { Game } from "../../game/game.ts";
import { idOf } from "../../game/registry.ts";
import { OVERVIEWS } from "../games/all-overviews.ts";
import { VIEWS } from "../games/all-views.ts";
import { crewView } from "../games/firebreak/crew/view.tsx";
import type { OverviewProps } from "../games/overview.ts";
import type { Size, View } from "../games/view.ts";
import type { Runner } from "./Runners.tsx";

const views = new WeakMap<World, View>();

export function viewOf({ seat: { game, me } }: LiveRound, world: World): View {
  if (game) return VIEWS[idOf(game)];
  const own = world.players.findIndex(({ member }) => member === me);
  if (!views.has(world)) {
    views.set(world, crewView(world.game as Game<CrewState>, world.players, own));
  }
  return views.get(world)!;
}

export function momentOf(
  round: LiveRound,
  world: World,
  size: Size,
): OverviewProps<World["play"]["state"]> {
  return { state: world.play.state, time: round.timeIn(world, round.tick.peek()), size };
}

/** The others in a race, as markers: beside a player who is `followed`, or else on the whole ground. */
export function racersOf(round: LiveRound, followed?: World): Runner[] {
  return round.worlds.peek().slice(0, MAX_HANDS).filter((world) => world !== round.own).map(
    (world) => {
      const [{ member, name, colour }] = world.players;
      const { placeOf, placeBeside, dataOf } = OVERVIEWS[idOf(world.game)];
      return {
        key: member,
        name,
        colour,
        placeAt: (size) =>
          followed
            ? placeBeside(momentOf(round, world, size), momentOf(round, followed, size))
            : placeOf(momentOf(round, world, size)),
        data: () => dataOf(world.play.state),
        hasFailed: () => !!world.play.outcome?.failure,
      };
    },
  );
}
