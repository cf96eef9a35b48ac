// Pictures of games, levels and cards. Drawing one costs as much as a page, so the latest are cached.

import { render } from "preact-render-to-string/jsx";
import { ARTWORK } from "../../../components/games/artwork.ts";
import { StillPicture } from "../../../components/games/Layer.tsx";
import { type Card, runIdsOf } from "../../../components/site/DailyCard.tsx";
import type { Course } from "../../../game/course.ts";
import type { Game } from "../../../game/game.ts";
import { idOf } from "../../../game/registry.ts";
import { BoundedMap } from "../../store/bounded-map.ts";
import { drawCard, drawLevel } from "./previews.ts";
import type { Png } from "./raster.ts";

const MAX_REMEMBERED = 300;
/** HTML allows an attribute with no value, which would break the whole of an SVG file. */
const AS_XML = { xml: true, jsx: false, pretty: false };

const posters = new BoundedMap<string, string>(MAX_REMEMBERED);
const previews = new BoundedMap<string, Png>(MAX_REMEMBERED);

/** An SVG document of a game or of one of its levels, drawn by the game's own scene. */
export function posterOf(game: Game, level?: Course): string {
  const name = `${game.id} ${level?.mode}`;
  const { Poster } = ARTWORK[idOf(game)];
  const svg = posters.get(name) ?? render(
    <StillPicture.Provider value>
      <Poster course={level} />
    </StillPicture.Provider>,
    {},
    AS_XML,
  );
  posters.set(name, svg);
  return svg;
}

/** A PNG of a level. */
export function previewOf(course: Course): Png {
  return remembered(course.mode, () => drawLevel(course));
}

export function cardPreviewOf(card: Card): Png {
  return remembered(runIdsOf(card).join(), () => drawCard(card));
}

function remembered(name: string, draw: () => Png): Png {
  const png = previews.get(name) ?? draw();
  previews.set(name, png);
  return png;
}

/** A player's picture is cached only briefly, since it may be taken down. */
export function pictureResponse(body: BodyInit, type: string, isPlayers: boolean): Response {
  const kept = isPlayers ? "private, max-age=300" : "public, max-age=86400";
  return new Response(body, { headers: { "content-type": type, "cache-control": kept } });
}
