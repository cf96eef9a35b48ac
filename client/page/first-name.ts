import { UNANSWERED } from "../player/api.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import type { Orders } from "./orders.ts";

/** For a form that takes a name on the way to something else. Answers whether to go on. */
export async function giveName(
  { api, account }: PlayerSync,
  name: string,
  orders: Orders,
): Promise<boolean> {
  const { value, refusal } = await api.rename({ name });
  if (value) account.acceptName(value.name);
  else orders.refuse(`Your own name: ${refusal?.detail ?? UNANSWERED}`);
  return !!value;
}
