import assert from "node:assert/strict";
import { createRequire } from "node:module";

const AXE = Deno.readTextFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"));

export async function assertAccessible(page) {
  // A page that a press has just led to may still lack its styles and its islands.
  await page.waitForLoadState();
  if (!await page.evaluate(() => !!globalThis.axe?.run)) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    // Its preloading of style sheets would itself breach the content security policy.
    const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) =>
      `${id}: ${nodes.map((node) => node.html.slice(0, 90))}`
    );
  });
  assert.deepEqual(violations, [], page.url());
}
