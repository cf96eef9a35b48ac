// What is wrong with a page's layout. Each check runs in the page, in any engine.

import type { AnyPage } from "./screen-players.ts";

/** For a game page as it stands. Its frames may be stopped. */
export function layoutFaults(page: AnyPage): Promise<string[]> {
  return page.evaluate(async () => {
    // A stage learns its size from an observer, and this one reports just after it.
    await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
    await new Promise((resolve) => setTimeout(resolve));
    const all = (selector: string) =>
      [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const box = (element: Element) => element.getBoundingClientRect();
    const name = (element: Element) => element.outerHTML.slice(0, 50);
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const faults = [];

    for (
      const element of all("html, .panel, .stats dd, .stage, .tool, .captions, .primary, #name")
    ) {
      const { right, bottom } = box(element);
      const scrollsAcross = element.scrollWidth > element.clientWidth + 1;
      const scrollsDown = element.scrollHeight > element.clientHeight + 1;
      const spills = element.matches(".panel") ? scrollsAcross : scrollsAcross || scrollsDown;
      if (spills && !element.matches(".stage, #name")) faults.push(`${name(element)} scrolls`);
      if (right > innerWidth + 1 || bottom > innerHeight + 1) {
        faults.push(`${name(element)} is out`);
      }
    }
    for (const element of all(".panel :is(a, button):not(p a)")) {
      if (box(element).height < 40) faults.push(`${name(element)} is too low for a thumb`);
    }
    for (const element of all("[type=text], select")) {
      if (parseFloat(getComputedStyle(element).fontSize) < 16) {
        faults.push(`${name(element)} is small`);
      }
    }

    const actions = all(".actions > *").filter((each) => box(each).height > 0);
    for (const part of [...all(".about"), ...actions]) {
      const over = all(".panel .primary").find((it) =>
        !part.contains(it) && overlap(box(it), box(part))
      );
      if (over) faults.push(`${name(over)} covers ${name(part)}`);
    }

    const stage = box(all(".stage")[0]);
    for (const cover of all(".panel, .captions")) {
      if (overlap(box(cover), stage)) faults.push(`${name(cover)} covers the stage`);
    }
    const covers = all(".minimap").map(box);
    const shows = (selector: string) =>
      all(selector).map(box).some((found) =>
        overlap(found, stage) && !covers.some((cover) => overlap(found, cover))
      );
    if (!shows("[data-hero], [data-ship], [data-above]")) faults.push("the player is hidden");
    const hasGoal = all(".stage :is([data-pad], [data-mark])").length > 0;
    if (hasGoal && !shows("[data-beacons], [data-pointer], [data-mark]")) {
      faults.push("the goal is hidden");
    }
    return faults;
  });
}

/** For any page: text, pictures and controls that lie over each other, or run off its side. */
export function overlaps(page: AnyPage): Promise<string[]> {
  return page.evaluate(() => {
    const WHOLE = "svg, img, input, select, textarea";
    // Scenes are layered on purpose, and so is a card's title on its poster.
    const LAYERED = ".stage, .sheet, .poster, .unseen, [aria-hidden=true], svg *, option";
    const parts: { name: string; owner: Element; box: DOMRect }[] = [];
    const walker = document.createTreeWalker(document.body);
    for (let node; (node = walker.nextNode());) {
      const isText = node instanceof Text && node.data.trim();
      if (!isText && !(node instanceof Element && node.matches(WHOLE))) continue;
      const owner = isText ? node.parentElement! : node as Element;
      if (owner.closest(LAYERED) || !owner.checkVisibility({ visibilityProperty: true })) continue;
      const range = new Range();
      range.selectNode(node);
      for (const box of isText ? range.getClientRects() : [owner.getBoundingClientRect()]) {
        const name = isText ? `"${isText}"` : owner.outerHTML.slice(0, 40);
        parts.push({ name, owner, box: clipped(box, owner) });
      }
    }

    function clipped(box: DOMRect, element: Element | null): DOMRect {
      if (!element || element === document.body) return box;
      if (getComputedStyle(element).overflow !== "visible") {
        box = shared(box, element.getBoundingClientRect());
      }
      return clipped(box, element.parentElement);
    }
    function shared(a: DOMRect, b: DOMRect): DOMRect {
      const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
      const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
      return new DOMRect(x, y, Math.max(right - x, 0), Math.max(bottom - y, 0));
    }

    const { clientWidth, scrollWidth } = document.documentElement;
    const faults = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
    for (const [i, a] of parts.entries()) {
      if (a.box.width && a.box.right > clientWidth + 1) faults.push(`${a.name} is out`);
      for (const b of parts.slice(i + 1)) {
        const { width, height } = shared(a.box, b.box);
        // A line's box is taller than its letters, so neighbouring lines share a little.
        const isCovered = width > 2 && height > 0.4 * Math.min(a.box.height, b.box.height);
        if (isCovered && a.owner !== b.owner) faults.push(`${a.name} lies under ${b.name}`);
      }
    }
    return faults;
  });
}
