import assert from "node:assert/strict";
import { isDate, weekOf } from "../../protocol/calendar.ts";

Deno.test("weekOf gives ISO weeks in UTC, across the turn of a year", () => {
  for (
    const [time, week] of [
      ["2026-06-14T23:59:59.999Z", "2026-W24"],
      ["2026-06-15T00:00:00.000Z", "2026-W25"],
      ["2025-12-29T00:00:00.000Z", "2026-W01"],
      ["2027-01-03T23:00:00.000Z", "2026-W53"],
      ["2027-01-04T00:00:00.000Z", "2027-W01"],
    ]
  ) assert.equal(weekOf(Date.parse(time)), week);
});

Deno.test("isDate takes only days that exist", () => {
  assert.deepEqual(["2028-02-29", "2026-02-29", "2026-13-01", "2026-1-1", ""].filter(isDate), [
    "2028-02-29",
  ]);
});
