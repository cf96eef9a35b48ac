// A browser that translates a page swaps its text nodes for its own, and Preact would go on writing
// to the old ones. So words that change are put in a Line, whose element is replaced along with
// them, and figures that change are marked as UNTRANSLATED.

import { type ComponentChildren, h, type JSX, toChildArray } from "preact";

// The capitals make Preact set the attribute. It would otherwise set the boolean property, for
// which the string "no" counts as true.
export const UNTRANSLATED = { TRANSLATE: "no" };
export const TRANSLATED = { TRANSLATE: "yes" };

interface LineProps {
  as?: "p" | "span" | "small" | "h2" | "h3" | "caption";
  id?: string;
  class?: string;
  [data: `data-${string}`]: string;
  children: ComponentChildren;
}

export function Line({ as = "p", children, ...attributes }: LineProps): JSX.Element {
  return h(as, { key: wordsOf(children), ...attributes }, children);
}

function wordsOf(children: ComponentChildren): string {
  return toChildArray(children)
    .map((child) => typeof child === "object" ? wordsOf(child.props.children) : child)
    .join("");
}
