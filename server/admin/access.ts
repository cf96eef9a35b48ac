// The admin's page opens with ADMIN_KEY, or with a link that works once. `admin link` prints the
// link, so only someone who can reach the database can get one.

import { Problem } from "../../protocol/problem.ts";
import { digest, newToken } from "../store/digest.ts";
import { deleting, type Job, startJob, waitForJobs } from "../store/jobs.ts";
import type { Key } from "../store/keys.ts";
import { type Actor, AS_SERVER, type Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { adminKeys, log, type LogEntry } from "./records.ts";

export const LINK_MINUTES = 15;
export const SESSION_HOURS = 8;
export const WAY_IN = "Where the server runs, type its command again with “admin link” added " +
  "(in a checkout, “deno task admin link”), and open the link that it prints.";

const LIVES_MS = { link: LINK_MINUTES * 60_000, session: SESSION_HOURS * 3_600_000 };

type Kind = keyof typeof LIVES_MS;

export interface Admin extends Actor {
  by: LogEntry["by"];
}

export const BY_COMMAND: Admin = { ...AS_SERVER, by: "command" };

/** An actor whose admin session must still be open when the commit is made. */
export function asAdmin(session: string): Admin {
  return {
    by: "page",
    pay: undefined,
    async authorize(tx) {
      if (!await isOpen(tx, "session", session)) throw pageIsShut();
    },
  };
}

export function pageIsShut(): Problem {
  return new Problem(
    "not-admin",
    `This page is shut. ${WAY_IN} A site that has an ADMIN_KEY asks for it at /admin.`,
  );
}

function keyFor(kind: Kind, token: string): Key<number> {
  return adminKeys.access(kind, digest(`admin ${token}`));
}

async function isOpen(tx: Transaction, kind: Kind, token: string): Promise<boolean> {
  return tx.now < (await tx.get(keyFor(kind, token)) ?? 0);
}

function grant(tx: Transaction, kind: Kind): string {
  const [token, endsAt] = [newToken(), tx.now + LIVES_MS[kind]];
  tx.setUntil(keyFor(kind, token), endsAt, endsAt);
  return token;
}

export function newLink(store: Store): Promise<string> {
  return store.transact(BY_COMMAND, (tx) => {
    log(tx, "command", "link");
    return grant(tx, "link");
  });
}

/** Spends a link. Returns the session's secret, or undefined if the link is wrong, used or old. */
export function openSession(store: Store, link: string): Promise<string | undefined> {
  return store.transact(AS_SERVER, async (tx) => {
    if (!await isOpen(tx, "link", link)) return undefined;
    tx.delete(keyFor("link", link));
    log(tx, "page", "open");
    return grant(tx, "session");
  });
}

/** Opens a session for someone who has given ADMIN_KEY, and returns its secret. */
export function grantSession(store: Store): Promise<string> {
  return store.transact(AS_SERVER, (tx) => {
    log(tx, "page", "open");
    return grant(tx, "session");
  });
}

export function isSession(store: Store, token: string): Promise<boolean> {
  return store.transact(AS_SERVER, (tx) => isOpen(tx, "session", token));
}

export function closeSession(store: Store, token: string): Promise<void> {
  return store.transact(AS_SERVER, async (tx) => {
    if (await isOpen(tx, "session", token)) tx.delete(keyFor("session", token));
  });
}

export function closeAll(store: Store, admin: Admin): Promise<void> {
  return store.transact(admin, async (tx) => {
    await waitForJobs(tx, END_ACCESS.subjectOf({}));
    log(tx, admin.by, "close");
    startJob(tx, END_ACCESS, {});
  });
}

export const END_ACCESS: Job = {
  name: "end-access",
  subjectOf: () => "the admin's page",
  passes: () => [deleting(adminKeys.access())],
};
