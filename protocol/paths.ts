// The addresses that our own code links to or calls. A game is given by its id. They are in groups,
// so that a page ships only those that it uses.

import type { BoardQuery, SummaryQuery } from "./requests.ts";
import type { FeedQuery, RemovalQuery } from "./rooms.ts";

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
  /** The query is a round's `mode` and `seed`. */
  lab: (game: string, query?: Query) => withQuery(`/lab/${game}`, query),
  scores: "/leaderboard",
  board: (game: string, query?: BoardQuery) => withQuery(`/leaderboard/${game}`, query),
  replay: (runId: string) => `/replay/${runId}`,
  link: () => "/link",
  /** A secret goes after the #, which keeps it out of every log on the way. */
  linkWith: (code: string) => `/link#code=${code}`,
  report: (runId: string) => `/report/${runId}`,
};

export const levelPages = {
  featured: "/l",
  level: (id: string) => `/l/${id}`,
  picture: (id: string) => `/l/${id}/picture.svg`,
  preview: (id: string) => `/l/${id}/preview.png`,
};

export const levelApi = { all: "/api/levels", level: (id: string) => `/api/levels/${id}` };

export const api = {
  tickets: "/api/tickets",
  scores: "/api/scores",
  me: "/api/me",
  summary: (query?: SummaryQuery) => withQuery("/api/me/summary", query),
  board: (game: string, query?: BoardQuery) => withQuery(`/api/leaderboard/${game}`, query),
};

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

/** They stand apart, since the offline copy fetches every script that its own script names. */
export const labFiles = { sandbox: "/sandbox", worker: "/pilot-worker.js" };

export const roomPages = {
  all: "/rooms",
  room: (code: string) => `/r/${code}`,
  /** The same as the room's page, but for a host who wants to play. */
  play: (code: string, query?: { asked: "1" }) => withQuery(`/r/${code}/play`, query),
  screen: (code: string) => `/r/${code}/screen`,
  results: (code: string, query?: { heat?: number; cup?: number }) =>
    withQuery(`/r/${code}/results`, query),
  bots: (code: string, query: { heat: number; member?: string }) =>
    withQuery(`/r/${code}/bots`, query),
  /** It holds no code, which would let its readers join. */
  shared: (key: string, query?: { cup: number }) => withQuery(`/results/${key}`, query),
  host: (code: string, key: string) => `/r/${code}/host#key=${key}`,
};

export const roomApi = {
  room: (code: string) => `/api/rooms/${code}`,
  member: (code: string, member: string, query?: RemovalQuery) =>
    withQuery(`/api/rooms/${code}/members/${member}`, query),
  ownClaim: (code: string) => `/api/rooms/${code}/claim`,
  claim: (code: string, member: string) => `/api/rooms/${code}/members/${member}/claim`,
  offer: (code: string, member: string) => `/api/rooms/${code}/members/${member}/offer`,
  joinSeats: (code: string, member: string) => `/api/rooms/${code}/members/${member}/join`,
  savedCups: (code: string) => `/api/rooms/${code}/saved-cups`,
  savedCup: (code: string, id: string) => `/api/rooms/${code}/saved-cups/${id}`,
  heats: (code: string) => `/api/rooms/${code}/heats`,
  heat: (code: string, heat: number) => `/api/rooms/${code}/heats/${heat}`,
  cup: (code: string) => `/api/rooms/${code}/cup`,
  events: (code: string, query: FeedQuery) => withQuery(`/api/rooms/${code}/events`, query),
  spreadsheet: (code: string) => `/api/rooms/${code}/results.csv`,
};

export const botApi = {
  open: "/api/me/bot-heats",
  own: (code: string, heat: number) => `${roomApi.heat(code, heat)}/bot`,
  all: (code: string, heat: number) => `${roomApi.heat(code, heat)}/bots`,
  of: (code: string, heat: number, member: string) => `${botApi.all(code, heat)}/${member}`,
  archive: (code: string, heat: number, kind: "zip" | "txt" = "zip") =>
    `${botApi.all(code, heat)}.${kind}`,
};

export const adminPages = {
  overview: (query?: { find?: string; game?: string }) => withQuery("/admin", query),
  backup: "/admin/backup",
  entry: (key: string) => `/admin/enter#key=${key}`,
  player: (id: string, query?: { page: number }) => withQuery(`/admin/players/${id}`, query),
};
