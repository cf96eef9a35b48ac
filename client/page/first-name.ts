import { call, UNANSWERED } from "../net/call.ts";
import type { RequestQueue } from "../net/requests.ts";
import type { PlayerSync } from "../player/player-sync.ts";

/** For a form that takes a name on the way to something else. Returns whether to go on. */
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
