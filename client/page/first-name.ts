import { call, UNANSWERED } from "../net/call.ts";
import type { RequestQueue } from "../net/requests.ts";
import type { PlayerSync } from "../player/player-sync.ts";

/** Saves the player's name ahead of a form's main request. Returns whether to go on with that. */
export async function giveName(
  { platform, account }: PlayerSync,
  name: string,
  requests: RequestQueue,
): Promise<boolean> {
  const { value, reason = UNANSWERED } = await call(platform, "PATCH /api/me", { body: { name } });
  if (value) account.acceptName(value.name);
  else requests.refuse(`Your own name: ${reason}`);
  return !!value;
}
