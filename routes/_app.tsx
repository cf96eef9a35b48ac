import type { JSX } from "preact";
import { Who } from "../components/player/Who.tsx";
import { Header } from "../components/site/Header.tsx";
import UnsentRuns from "../islands/UnsentRuns.tsx";
import { files } from "../protocol/paths.ts";
import type { PageProps } from "../server/http/context.ts";
import { originOf } from "../server/http/guards/sender.ts";
import { NO_SUB_PATH } from "../server/http/process/config.ts";
import { GAME_STYLES_VERSION } from "../server/pages/game-styles.ts";

const TAGLINE =
  "A small arcade at night: stamp out lightning, ring wildfires, and land on fractal moons.";

export default function App(props: PageProps): JSX.Element {
  const { Component, req, url, state: { head, asset, site, release, viewer, room } } = props;
  const origin = originOf(props);
  const title = head ? `${head.title} · Slow Burn` : "Slow Burn";
  const description = head?.description ?? TAGLINE;
  const sheet = head?.fills ?? (head?.game ? "play" : "site");
  return (
    <html lang="en" data-worker={files.worker(release)}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <meta name="description" content={description} />
        {head?.isUnlisted && <meta name="robots" content="noindex" />}
        <meta name="theme-color" content="#0a0c18" />
        <meta property="og:type" content="website" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta
          property="og:url"
          content={origin + url.pathname + (head?.game || head?.isUnlisted ? url.search : "")}
        />
        <meta property="og:image" content={origin + (head?.image ?? files.preview(head?.game))} />
        <meta name="twitter:card" content="summary_large_image" />
        <link rel="icon" href={files.favicon} sizes="32x32" />
        <link rel="icon" href={asset("/icon.svg")} />
        <link rel="apple-touch-icon" href={files.touchIcon} />
        {/* Without credentials, a proxy that wants a login would refuse the manifest. */}
        <link rel="manifest" href={files.manifest} crossorigin="use-credentials" />
        <link rel="stylesheet" href={asset(`/${sheet}.css`)} />
        <link rel="stylesheet" href={files.gameStyles(GAME_STYLES_VERSION)} />
        {/* A slow device would otherwise paint half a page, and then shift it. */}
        <link rel="expect" href="#end" {...{ blocking: "render" }} />
      </head>
      {/* base.css acts on these attributes. A page with a referrer was reached by a press. */}
      <body
        data-banned={viewer?.banned || undefined}
        data-after-press={sheet === "site" && req.headers.has("referer") || undefined}
      >
        <p class="unstyled">This page’s files did not load. Reload it. {NO_SUB_PATH}</p>
        {sheet === "site" && <Header path={url.pathname} />}
        {!head?.sendsRuns && (
          <UnsentRuns
            now={site.arcade.now()}
            path={head?.pinnedPath ?? url.pathname}
            hasNews={head?.hasNews}
            startsAfresh={head?.startsAfresh}
            followsErasure={head?.followsErasure}
            summary={viewer}
            room={room}
            tellsOfPlayer={sheet === "site" || sheet === "class"}
          />
        )}
        {head?.owner && <Who owner={head.owner} next={url.pathname} />}
        <Component />
        {sheet !== "site" && (
          <noscript>
            <p class="notice">Playing and watching need JavaScript. The leaderboards do not.</p>
          </noscript>
        )}
        <div id="end" hidden />
      </body>
    </html>
  );
}
