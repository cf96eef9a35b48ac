// The addresses that our own code links to. A game is given by its id. They are in groups,
// so that a page ships only those that it uses.

import type { AddressOf, EndpointName } from "./endpoints/all.ts";
import type { BoardQuery } from "./requests.ts";
import { refOf } from "./work-items.ts";

type Query = Record<string, string | number | undefined>;

/** What a form on the player's page has just done. */
export type Done =
  | "renamed"
  | "erased"
  | "not-erased"
  | "linked"
  | "key-kept"
  | "cut-off"
  | "signed-out";

function withQuery(path: string, query: Query = {}): string {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) params.set(name, String(value));
  }
  const text = params.toString();
  return text ? `${path}?${text}` : path;
}

export const pages = {
  home: "/",
  me: (query?: { done?: Done; levels?: number }) => withQuery("/me", query),
  /** The query is `mode`, `seed`, `date`, `ghost`, `by`, and a custom round's settings. */
  play: (game: string, query?: Query) => withQuery(`/${game}`, query),
  levels: (game: string) => `/levels/${game}`,
  /** The query is `remix` with a level's mode, or else a custom round's. */
  make: (game: string, query?: Query) => withQuery(`/make/${game}`, query),
  labs: "/lab",
  /** The query is the `language`, and a set `task` or a round's `mode` and `seed`. */
  lab: (game: string, query?: Query) => withQuery(`/lab/${game}`, query),
  scores: "/leaderboard",
  /** `choosing` keeps the list of other boards open. */
  board: (game: string, query?: BoardQuery & { choosing?: string }) =>
    withQuery(`/leaderboard/${game}`, query),
  replay: (runId: string) => `/replay/${runId}`,
  /** `next` is the path to go on to, once this device is somebody. */
  link: (query?: { next?: string; done?: "handed-on" }) => withQuery("/link", query),
  /** A secret goes after the #, which keeps it out of every log on the way. */
  linkWith: (code: string) => `/link#code=${code}`,
  report: (runId: string) => `/report/${runId}`,
};

export const dailyPages = {
  own: (query?: { date: string }) => withQuery("/daily", query),
  card: (runIds: string[]) => `/daily/${runIds.join("-")}`,
  preview: (runIds: string[]) => `/daily/${runIds.join("-")}/preview.png`,
};

export const levelPages = {
  featured: "/l",
  level: (id: string) => `/l/${id}`,
  picture: (id: string) => `/l/${id}/picture.svg`,
  preview: (id: string) => `/l/${id}/preview.png`,
};

/** An endpoint's address, with its parameters and its query filled in. */
export function apiPath<Name extends EndpointName>(name: Name, address: AddressOf<Name>): string {
  const { query, ...params } = address as Query & { query?: Query };
  const path = name.split(" ")[1].replace(
    /{(\w+)}/g,
    (_, param) => encodeURIComponent(params[param]!),
  );
  return withQuery(path, query);
}

export const files = {
  poster: (game: string, query?: { mode: string }) => withQuery(`/poster/${game}`, query),
  preview: (game = "arcade") => `/preview-${game}.png`,
  offline: "/offline",
  worker: (release: string) => withQuery("/sw.js", { release }),
  favicon: "/favicon.ico",
  touchIcon: "/apple-touch-icon.png",
  manifest: "/manifest.webmanifest",
  gameStyles: (version: string) => withQuery("/games.css", { version }),
};

/** Apart from `files`, since the offline copy fetches every script that its own script names. */
export const SANDBOX_PATH = "/sandbox";

export const roomPages = {
  all: "/rooms",
  room: (code: string) => `/r/${code}`,
  /** The host's page of a room for friends, whose own page is the lobby. */
  desk: (code: string) => `/r/${code}?desk`,
  /** The same as the room's page, but for a host who wants to play. */
  play: (code: string, query?: { asked: "1" }) => withQuery(`/r/${code}/play`, query),
  /** `tab` is "tasks" or "marks". */
  class: (code: string, query?: { tab: string }) => withQuery(`/r/${code}/class`, query),
  cards: (code: string) => `/r/${code}/cards`,
  screen: (code: string) => `/r/${code}/screen`,
  results: (code: string, query?: { heat?: number; cup?: number }) =>
    withQuery(`/r/${code}/results`, query),
  bots: (code: string, query: { heat: number; member?: string }) =>
    withQuery(`/r/${code}/bots`, query),
  /** The read-only results. The address has no room code, which would let its readers join. */
  shared: (key: string, query?: { cup: number }) => withQuery(`/results/${key}`, query),
  host: (code: string, key: string) => `/r/${code}/host#key=${key}`,
};

export const adminPages = {
  overview: (query?: { find?: string; game?: string }) => withQuery("/admin", query),
  backup: "/admin/backup",
  entry: (key: string) => `/admin/enter#key=${key}`,
  player: (id: string, query?: { page: number }) => withQuery(`/admin/players/${id}`, query),
};

/** The address of a task in the lab. */
export function taskPath(
  code: string,
  { task, game, language }: { task: string; game: string; language?: string },
): string {
  return pages.lab(game, { task: refOf(code, task), language });
}
