import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../server/standalone/app.ts";
import { scratchFolder } from "../../tools/rig/process.ts";
import { run } from "./command.js";

const PARTS = "game protocol client components islands server routes static " +
  "deno.json deno.lock package.json LICENSE .gitignore";

/** A copy of the source to change as a maintainer would. */
export async function copyOfSource() {
  const folder = await scratchFolder();
  for (const part of PARTS.split(" ")) {
    cpSync(join(ROOT, part), folder.path(part), { recursive: true });
  }
  return {
    ...folder,
    edit(path, pattern, replacement) {
      const text = Deno.readTextFileSync(folder.path(path));
      assert.match(text, pattern, `${path} has changed under this test.`);
      Deno.writeTextFileSync(folder.path(path), text.replace(pattern, replacement));
    },
    deno: (...args) =>
      run(Deno.execPath(), args, {
        cwd: folder.path(),
        env: { NO_COLOR: "1" },
      }),
  };
}
