import { DatabaseSync } from "node:sqlite";
import { gunzipSync } from "node:zlib";

export const fixture = (name) => new URL(`../fixtures/${name}`, import.meta.url);

/** Its keys expire by the real clock, so each is given `lifeMs` anew. */
export async function unpackDatabase(name, path, lifeMs = 3_600_000) {
  await Deno.writeFile(path, gunzipSync(await Deno.readFile(fixture(`${name}.sqlite.gz`))));
  const file = new DatabaseSync(path);
  file.prepare("UPDATE kv SET expiration_ms = ? WHERE expiration_ms >= 0").run(Date.now() + lifeMs);
  file.close();
}
