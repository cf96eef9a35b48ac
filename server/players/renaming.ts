import { Problem } from "../../protocol/problem.ts";
import { changePlayer } from "../boards/listing.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { cleanName } from "../identity/names.ts";
import { newPlayer, wasTakenAway, withName } from "../identity/player.ts";
import { playerKeys } from "../identity/records.ts";
import type { Store } from "../store/store.ts";

/** Renames a player, and returns their name. With `onlyFirst`, an existing name is kept. */
export async function renamePlayer(
  store: Store,
  caller: Caller,
  typed: string,
  { onlyFirst = false } = {},
): Promise<string> {
  const name = cleanName(typed);
  return await store.transact(asPlayer(caller), async (tx) => {
    const player = await tx.get(playerKeys.player(caller.playerId));
    if (onlyFirst && player?.name) return player.name;
    if (wasTakenAway(player, name)) {
      const detail = "Whoever runs the site has taken that name away. Choose another.";
      throw new Problem("bad-name", detail);
    }
    await changePlayer(tx, withName(player ?? newPlayer(caller.playerId), name, tx.now));
    return name;
  });
}
