/** What is wrong with a game page as it stands. Its frames may be stopped. */
export function layoutFaults(page) {
  return page.evaluate(async () => {
    // A stage learns its size from an observer, and this one reports just after it.
    await new Promise((resolve) => new ResizeObserver(resolve).observe(document.body));
    await new Promise((resolve) => setTimeout(resolve));
    const all = (selector) =>
      [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const box = (element) => element.getBoundingClientRect();
    const name = (element) => element.outerHTML.slice(0, 50);
    const overlap = (a, b) =>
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
    for (const element of all(".panel :is(a, button)")) {
      if (box(element).height < 40) faults.push(`${name(element)} is too low for a thumb`);
    }
    for (const element of all("[type=text], select")) {
      if (parseFloat(getComputedStyle(element).fontSize) < 16) {
        faults.push(`${name(element)} is small`);
      }
    }

    const stage = box(all(".stage")[0]);
    for (const cover of all(".panel, .captions")) {
      if (overlap(box(cover), stage)) faults.push(`${name(cover)} covers the stage`);
    }
    const covers = all(".minimap").map(box);
    const shows = (selector) =>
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
