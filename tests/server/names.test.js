import assert from "node:assert/strict";
import { cleanName } from "../../server/identity/names.ts";

const FAMILY = "👨‍👩‍👧‍👦";

Deno.test("cleanName takes 1 to 20 characters as a person counts them, in any script", () => {
  for (
    const name of [
      "A",
      "李小龍",
      "محمد",
      "Δήμητρα",
      "नमस्ते",
      "می‌خواهم",
      "<b>&\"'",
      "🇳🇴".repeat(20),
      FAMILY.repeat(20),
    ]
  ) {
    assert.equal(cleanName(name), name);
  }
});

Deno.test("cleanName trims and normalises", () => {
  assert.equal(cleanName("  Zoe\u0308 \u00a0 B\n"), "Zoë B");
});

Deno.test("cleanName refuses with the reason", () => {
  for (
    const [reason, names] of [
      [/at least one/, ["", "   "]],
      [/at most 20/, ["a".repeat(21), FAMILY.repeat(21), "a".repeat(100_000)]],
      [/control/, ["a\nb", "a\0", "\x1b[31mred", "a\u2028b", "\ud800"]],
      [/direction/, ["\u202eabc", "a\u2066b"]],
      [/invisible/, ["\u200b", "\u3164", "\u2800\u2800", "\u200d\ufe0f"]],
      [/too many marks/, ["a" + "\u0301".repeat(30)]],
      [/profanity/, [
        "fuck",
        "FuCk you",
        "sh1t",
        "f u c k",
        "BigAsshole",
        "cocksucker",
        "ｆｕｃｋ",
        "fu\u200bck",
        "bitches",
        "a55hole",
        "5h17head",
        "7w47",
      ]],
    ]
  ) {
    for (const name of names) assert.throws(() => cleanName(name), reason, name.slice(0, 30));
  }
});

Deno.test("cleanName passes names and places that merely contain a rude word", () => {
  const names =
    "Scunthorpe, Penistone, Cockburn, Hancock, Dickens, Dick Van Dyke, Sussex, Essex, " +
    "Cassandra, Yamashita, Matsushita, Fukuoka, Nigeria, Niger, Titus, Analise, Arsenal, " +
    "Clitheroe, Lightwater, Shitara, Kshitij, Bich Ngoc, Montenegro, Assam, Cumbria, Therapist";
  for (const name of names.split(", ")) assert.equal(cleanName(name), name);
});

Deno.test("cleanName never reads a number as a word", () => {
  for (let i = 0; i < 1000; i++) assert.equal(cleanName(`Player ${i}`), `Player ${i}`);
  for (const letter of "abcdfnpstP") {
    for (let i = 0; i < 200; i++) assert.equal(cleanName(letter + i), letter + i);
  }
});
