import assert from "node:assert/strict";
import { openLab, verdictOf, write } from "../../tools/rig/lab.ts";
import { browserTest } from "../support/browser.js";
import { JAVASCRIPT_MISTAKES } from "../support/mistakes/javascript.js";
import { PYTHON_MISTAKES } from "../support/mistakes/python.js";

for (
  const [language, mistakes] of [["javascript", JAVASCRIPT_MISTAKES], ["python", PYTHON_MISTAKES]]
) {
  browserTest(
    `each common mistake in ${language} gets the words that lead to its mend`,
    async (page) => {
      const misled = [];
      for (const [game, list] of Object.entries(mistakes)) {
        await openLab(page, `${game}?language=${language}`);
        if (game === "fire") await page.getByLabel("What Run plays").selectOption("lesson-2");
        for (const [source, words] of list) {
          await write(page, source);
          await page.keyboard.press("Control+Enter");
          const verdict = await verdictOf(page);
          const [said] = await page.locator("[data-advice] p").allTextContents();
          if (!said?.includes(words)) {
            misled.push({ source, words, verdict });
          }
        }
      }
      assert.deepEqual(misled, []);
    },
    { hertz: 10, refusals: /Content Security Policy/ },
  );
}
