// Serves routes/ by Fresh's file conventions, as far as these routes use them.

import { Hono } from "hono";
import { type ComponentType, h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Context, Handler, PageProps } from "../http/context.ts";
import type { Adapter } from "../http/pipeline.ts";
import type { Site } from "../http/process/site.ts";
import { GAME_STYLES_VERSION } from "../pages/game-styles.ts";
import { digest } from "../store/digest.ts";
import { assetResponse, type Assets } from "./assets.ts";
import { markIslands } from "./islands.ts";

interface Route {
  handler?: Handler | Record<string, Handler | undefined>;
  default?: ComponentType<PageProps>;
}

/** Modules by their file names, without folder or extension. */
export interface App {
  routes: Record<string, Route>;
  islands: Record<string, { default: ComponentType }>;
}

const NOT_FOUND: Route = { handler: () => Promise.reject({ status: 404 }) };

export function createHandler({ routes, islands }: App, assets: Assets, site: Site): Adapter {
  markIslands(islands, assets.scripts);
  const { _app, _error, _middleware, ...pages } = routes;
  const asset = (path: string) => assets.urls[path] ?? path;
  const release = digest(Object.keys(assets.files).join() + GAME_STYLES_VERSION).slice(0, 12);

  async function render(route: Route, ctx: Context): Promise<Response> {
    const { method } = ctx.req;
    const handler = typeof route.handler === "function" ? route.handler : route.handler?.[method];
    if (typeof handler !== "function") throw { status: 405 };
    const answer = await handler(ctx);
    if (answer instanceof Response) return answer;
    const props = { req: ctx.req, url: ctx.url, state: ctx.state, data: answer.data };
    const Component = () => h(route.default!, { ...props, Component: () => null });
    const html = renderToString(h(_app.default!, { ...props, Component }));
    const headers = { "content-type": "text/html; charset=utf-8", ...answer.headers };
    return new Response(`<!DOCTYPE html>${html}`, { status: answer.status, headers });
  }

  async function respond(
    route: Route,
    req: Request,
    params: Record<string, string>,
    info: Deno.ServeHandlerInfo,
  ): Promise<Response> {
    const next = () => render(route, ctx);
    const ctx: Context = {
      req,
      url: new URL(req.url),
      params,
      info,
      state: { site, asset, release },
      next,
    };
    return await render(_middleware, ctx)
      .catch((error) => render(_error, { ...ctx, error }));
  }

  const hono = new Hono<{ Bindings: Deno.ServeHandlerInfo }>();
  for (const [url, file] of Object.entries(assets.files)) {
    hono.get(url, (c) => assetResponse(c.req.raw, file));
  }
  // A fixed path is matched before one with a parameter, as in Fresh.
  const byPrecedence = Object.entries(pages)
    .sort(([a], [b]) => Number(a.includes("[")) - Number(b.includes("[")));
  for (const [name, route] of byPrecedence) {
    const pattern = "/" + name.replace(/^index$/, "").replace(/\[(\w+)\]/g, ":$1");
    hono.all(pattern, (c) => respond(route, c.req.raw, c.req.param(), c.env));
  }
  hono.notFound((c) => respond(NOT_FOUND, c.req.raw, {}, c.env));
  hono.onError((error) => {
    throw error;
  });
  return hono.fetch;
}
