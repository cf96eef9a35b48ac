import type { ComponentChildren, JSX } from "preact";
import { COLOURS } from "./cells.ts";

/** A line of a legend. Its picture is drawn in a square from −5 to 5. */
export function Key(
  { text, children }: { text: string; children: ComponentChildren },
): JSX.Element {
  return (
    <li>
      <svg viewBox="-5 -5 10 10" aria-hidden="true">{children}</svg>
      {text}
    </li>
  );
}

export function Legend({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <ul class="legend">
      <Key text="Water and walls stop both you and the fire">
        <path d="M-5-4h5v8h-5z" fill={COLOURS.water} />
        <path d="M0-4h5v8H0z" fill={COLOURS.brick} />
      </Key>
      {children}
    </ul>
  );
}
