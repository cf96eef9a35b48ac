// Every address on the site. A game is given by its id.

import type { BoardQuery, SummaryQuery } from "./requests.ts";

type Query = Record<string, string | number | undefined>;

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
  me: (query?: { done: "renamed" | "erased" }) => withQuery("/me", query),
  /** The query is `mode`, `seed`, `ghost`, `by`, and a custom round's settings. */
  play: (game: string, query?: Query) => withQuery(`/${game}`, query),
  levels: (game: string) => `/levels/${game}`,
  board: (game: string, query?: BoardQuery) => withQuery(`/leaderboard/${game}`, query),
  replay: (runId: string) => `/replay/${runId}`,
  poster: (game: string, query?: { mode: string }) => withQuery(`/poster/${game}`, query),
  preview: (game = "arcade") => `/preview-${game}.png`,
  favicon: "/favicon.ico",
  touchIcon: "/apple-touch-icon.png",
  manifest: "/manifest.webmanifest",
  gameStyles: (version: string) => withQuery("/games.css", { version }),
};

export const api = {
  tickets: "/api/tickets",
  scores: "/api/scores",
  me: "/api/me",
  summary: (query?: SummaryQuery) => withQuery("/api/me/summary", query),
  board: (game: string, query?: BoardQuery) => withQuery(`/api/leaderboard/${game}`, query),
};
