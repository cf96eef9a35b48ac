// The part of Fresh's context that the routes use, spelt out so that they need not import it.

import type { ComponentType } from "preact";
import { Problem } from "../../protocol/problem.ts";
import type { Site } from "./site.ts";

/** What a page asks of the document around it. */
export interface Head {
  title: string;
  description?: string;
  /** The id of the game that fills the window, in play or in a replay. */
  game?: string;
  /** The style sheet of a page that fills the window, and is not one game's. */
  fills?: "seat" | "screen";
  /** The document adds no island that sends unsent runs: the page has its own, or is a projector. */
  sendsRuns?: boolean;
  /** Where to fetch the page again, if its own address would come to mean another. */
  pinnedPath?: string;
  /** The player has just changed something that their other tabs should hear of. */
  hasNews?: boolean;
  /** The player that this browser has just become, by its own choice. */
  startsAfreshAs?: string;
}

/** The adapter sets `site`, `asset` and `release` before any route runs. */
export interface State {
  site: Site;
  /** The URL of a file under static/. */
  asset(path: string): string;
  /** It differs whenever the files that browsers load do. */
  release: string;
  head?: Head;
  /** A Set-Cookie value for the response. */
  cookie?: string;
  /** Who is asking, once something has needed to know. See cookie.ts. */
  identity?: Identity;
}

export interface Identity {
  token: string;
  playerId: Promise<string>;
}

export interface Context {
  req: Request;
  url: URL;
  params: Record<string, string>;
  state: State;
  info: Deno.ServeHandlerInfo;
  error?: unknown;
  next(): Promise<Response>;
}

export interface PageData<Data> {
  data: Data;
  status?: number;
  headers?: Record<string, string>;
}

export interface PageProps<Data = unknown> extends Pick<Context, "req" | "url" | "state"> {
  data: Data;
  Component: ComponentType;
}

type Answer<Data> = Response | PageData<Data>;
export type Handler<Data = unknown> = (ctx: Context) => Answer<Data> | Promise<Answer<Data>>;

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"] as const;
export type Handlers<Data = never> = Partial<Record<typeof METHODS[number], Handler<Data>>>;

/** Answers every other method with 405. Left to itself, Fresh would say 404. */
export function only<Data = never>(handlers: Handlers<Data>): Handlers<Data> {
  const allow = Object.keys(handlers).join(", ").replace("GET", "GET, HEAD");
  const refuse = (): never => {
    throw new Problem("method", `This address takes ${allow} only.`, { allow });
  };
  return Object.fromEntries(METHODS.map((method) => [method, handlers[method] ?? refuse]));
}
