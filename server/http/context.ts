// The part of Fresh's context that the routes use, spelt out so that they need not import it.

import type { ComponentType } from "preact";
import type { Owner } from "../../client/work/connect.ts";
import type { Summary } from "../../protocol/responses.ts";
import type { Site } from "./process/site.ts";

/** What a page asks of the document around it. */
export interface Head {
  title: string;
  description?: string;
  /** The path of the picture for those who are sent a link. */
  image?: string;
  /** The id of the game that fills the window, in play or in a replay. */
  game?: string;
  /** The style sheet of a page that fills the window, and is not one game's. */
  fills?: "seat" | "screen" | "make" | "lab" | "class";
  /** The page follows its player and sends their runs itself, so the document adds no island for it. */
  sendsRuns?: boolean;
  /** Where to fetch the page again, if its own address would come to mean another. */
  pinnedPath?: string;
  /** The player has just changed something that their other tabs should hear of. */
  hasNews?: boolean;
  /** Search engines are asked not to index the page. */
  isUnlisted?: boolean;
  /** This browser has just changed player by its own choice: a link, a sign-out or an erasure. */
  startsAfresh?: boolean;
  /** The player before the viewer has erased their data. */
  followsErasure?: boolean;
  /** Set on a page that shows a player's work or seat, which then says who they are. */
  owner?: Owner;
}

/** The adapter sets `site`, `asset` and `release` before any route runs. */
export interface State {
  site: Site;
  /** The URL of a file under static/. */
  asset(path: string): string;
  /** A version that changes whenever the files that browsers load do. */
  release: string;
  head?: Head;
  /** The code of the room that the request is about. */
  room?: string;
  /** Set-Cookie values for the response, by the cookie's name. */
  cookies?: Record<string, string>;
  /** Whom a page is drawn for. See `pageHandlers`. */
  viewer?: Summary;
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

export type Answer<Data> = Response | PageData<Data>;
export type Handler<Data = unknown> = (ctx: Context) => Answer<Data> | Promise<Answer<Data>>;

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"] as const;
export type Handlers<Data = never> = Partial<Record<typeof METHODS[number], Handler<Data>>>;

/** Requests whose method the routers do not know, and which are routed as PUT. */
export const ofUnknownMethod = new WeakSet<Request>();

/**
 * The requests that a route has agreed to make WebSockets of, with what is to serve each. The
 * pipeline does the upgrade, since no header can be added to its response, and adapters add some.
 */
export const upgrades = new WeakMap<Request, (socket: WebSocket) => void>();
