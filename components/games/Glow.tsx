import type { JSX } from "preact";

/** A soft disc of light to fill a circle with. A blur filter would cost far more to paint. */
export function Glow({ id, colour }: { id: string; colour: string }): JSX.Element {
  return (
    <radialGradient id={id}>
      <stop stop-color={colour} />
      <stop offset=".4" stop-color={colour} stop-opacity=".4" />
      <stop offset="1" stop-color={colour} stop-opacity="0" />
    </radialGradient>
  );
}
