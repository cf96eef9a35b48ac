import assert from "node:assert/strict";
import { readSeconds } from "../../client/page/typed.ts";

Deno.test("readSeconds takes what can mean one length, and nothing else", () => {
  const lengths = { " 5 ": 300, "1,5": 90, "５": 300, "90 s": 90, "2 Mins.": 120, "1hr": 3600 };
  for (const [typed, seconds] of Object.entries(lengths)) {
    assert.equal(readSeconds(typed, 60), seconds, typed);
  }
  for (const typed of ["", "1,000", "1:30", "5 months", "five"]) {
    assert.equal(readSeconds(typed, 60), NaN, typed);
  }
});
