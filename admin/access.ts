// The host's page has no password. A command, which takes access to the database, prints a link
// that can be traded once for a session.

import type { Arcade } from "../leaderboard/arcade.ts";
import { digest } from "../leaderboard/digest.ts";
import { newToken } from "../leaderboard/players.ts";
import { adminKeys } from "./records.ts";

export const LINK_MINUTES = 15;
export const SESSION_HOURS = 8;

const LIVES_MS = { link: LINK_MINUTES * 60_000, session: SESSION_HOURS * 3_600_000 };

const keyFor = async (kind: keyof typeof LIVES_MS, token: string) =>
  adminKeys.access(kind, await digest(`admin ${token}`));

export async function newLink({ store, now }: Arcade): Promise<string> {
  const token = newToken();
  const key = await keyFor("link", token);
  await store.commit((commit) =>
    commit.set(key, now() + LIVES_MS.link, { expireIn: LIVES_MS.link })
  );
  return token;
}

/** Answers with the session's secret, unless the link is wrong, used or too old. */
export async function openSession(
  { store, now }: Arcade,
  link: string,
): Promise<string | undefined> {
  const seen = await store.get(await keyFor("link", link));
  if (now() >= (seen.value ?? 0)) return undefined;
  const token = newToken();
  const key = await keyFor("session", token);
  const opened = await store.commit((commit) =>
    commit.check(seen).delete(seen.key)
      .set(key, now() + LIVES_MS.session, { expireIn: LIVES_MS.session })
  );
  return opened ? token : undefined;
}

export async function isSession({ store, now }: Arcade, token: string): Promise<boolean> {
  return now() < ((await store.get(await keyFor("session", token))).value ?? 0);
}

export async function closeAll({ store }: Arcade): Promise<void> {
  for await (const { key } of store.scan(adminKeys.access())) {
    await store.commit((commit) => commit.delete(key));
  }
}
