import assert from "node:assert/strict";
import { receiptText } from "../../components/play/receipt-text.ts";
import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";

const OLD = { runId: "old", score: { noFireSeconds: 29.02, burntCount: 12 } };
const NEW = { runId: "new", score: { noFireSeconds: 2.52, burntCount: 90 } };

function words(mode, ...ranks) {
  const receipt = {
    ...NEW,
    listed: true,
    ranks: ranks.map(([by, period, run, rank, total, betterThan]) => (
      { by, period, ...run, rank, total, betterThan }
    )),
  };
  return Object.values(receiptText(courseOf(fire, mode), receipt)).join(" ");
}

Deno.test("receiptText names the measure that improved, and gives no older run's rank", () => {
  assert.equal(
    words("daily", ["no-fire", "day", OLD, 1, 9, 100], ["burnt", "day", NEW, 4, 9, 62]),
    "Personal best in burnt count! Rank 4 of 9, better than 62% of the rest. Your best is still 29.02 s.",
  );
  assert.equal(
    words("daily", ["no-fire", "day", OLD, 1, 9, 100], ["burnt", "day", OLD, 4, 9, 62]),
    "Saved. Your best is still 29.02 s.",
  );
});

Deno.test("receiptText does not tell last place that it is better than 0%", () => {
  assert.equal(
    words("daily", ["no-fire", "day", NEW, 9, 9, 0], ["burnt", "day", NEW, 2, 9, 87]),
    "Personal best in no-fire seconds! Rank 9 of 9. Also in burnt count: rank 2.",
  );
});

Deno.test("receiptText gives a week's best its rank of the week", () => {
  assert.equal(
    words("level-1", ["no-fire", "all", OLD, 1, 9, 100], ["no-fire", "week", NEW, 2, 3, 50]),
    "Saved. Your best this week in no-fire seconds: rank 2 of 3, better than 50% of the rest. " +
      "Your best is still 29.02 s.",
  );
});
