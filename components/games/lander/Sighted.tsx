import type { ComponentChildren, JSX } from "preact";
import { Mover } from "../Layer.tsx";
import { type Lens, type Place, seen, sightings } from "./camera.ts";

/** The moment that is drawn, and the camera that it is seen through. */
export interface Shot {
  time: number;
  lens: Lens;
}

interface SightedProps extends Shot {
  where(time: number): Place;
  shows: unknown[];
  opacity?: number;
  children: ComponentChildren;
}

/** Draws an object wherever it is in view. A wide stage shows one near the world's edge twice. */
export function Sighted({ lens, where, ...layer }: SightedProps): JSX.Element {
  const { time } = layer;
  return (
    <>
      {sightings(lens(time), where(time)[0]).map((_, i) => (
        <Mover key={i} {...layer} moves={seen(lens, where, i)} />
      ))}
    </>
  );
}
