// Pictures of games and levels. Drawing one costs as much as a page, so the latest are cached.

import { encode } from "fast-png";
import { render } from "preact-render-to-string/jsx";
import { ARTWORK } from "../../components/games/artwork.ts";
import { StillPicture } from "../../components/games/Layer.tsx";
import type { Course } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { idOf } from "../../game/registry.ts";
import { BoundedMap } from "../store/bounded-map.ts";

const MAX_REMEMBERED = 300;
/** Chat programs want about this size. */
const PREVIEW = { width: 800, height: 420 };
const NIGHT = "#0a0c18";
/** HTML allows an attribute with no value, which would break the whole of an SVG file. */
const AS_XML = { xml: true, jsx: false, pretty: false };

const posters = new BoundedMap<string, string>(MAX_REMEMBERED);
const previews = new BoundedMap<string, Uint8Array<ArrayBuffer>>(MAX_REMEMBERED);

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
export function previewOf(course: Course): Uint8Array<ArrayBuffer> {
  const png = previews.get(course.mode) ?? drawPreview(course);
  previews.set(course.mode, png);
  return png;
}

function drawPreview({ game, mode, level }: Course): Uint8Array<ArrayBuffer> {
  const state = game.start(mode, level!.seed, undefined, level);
  const { size: [across, down], colourAt } = ARTWORK[idOf(game)].sketch(state);
  const { width, height } = PREVIEW;
  const scale = height / down;
  const left = Math.round((width - across * scale) / 2);
  const colours = [NIGHT];
  const data = new Uint8Array(width * height);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const colour = colourAt(x, y);
      if (!colours.includes(colour)) colours.push(colour);
      const [from, to] = [x, x + 1].map((edge) => left + Math.round(edge * scale));
      for (let row = Math.round(y * scale); row < Math.round((y + 1) * scale); row++) {
        data.fill(colours.indexOf(colour), row * width + from, row * width + to);
      }
    }
  }
  const palette = colours.map((colour) =>
    [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))
  );
  return new Uint8Array(encode({ width, height, data, channels: 1, palette }));
}

/** A shared level's picture is cached only briefly, since the level may be taken down. */
export function pictureResponse(body: BodyInit, type: string, course?: Course): Response {
  const kept = course?.levelId ? "private, max-age=300" : "public, max-age=86400";
  return new Response(body, { headers: { "content-type": type, "cache-control": kept } });
}
