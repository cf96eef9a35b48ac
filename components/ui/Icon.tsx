import type { JSX } from "preact";

export const ARROW = "M5 15l7-8 7 8";
export const PLAY = "M8 5v14l11-7z";
export const PAUSE = "M8 5v14M16 5v14";
export const ZOOM = "M16 16l5 5M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0";
export const SOUND = "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12";
export const SILENCE = "M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6l-6 6";
export const FLAME = "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 3-5 0 2 1 3 2 3 0-4-1-7 2-11z";
export const FLAG = "M6 21V4h12l-3 4 3 4H6";
export const MEDAL = "M6 15a6 6 0 1 0 12 0 6 6 0 1 0-12 0M9 9L6 2h12l-3 7";

/** An icon is hidden from screen readers, so the element that holds it must say what it means. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
