import { buildAssets } from "../../server/standalone/bundle.ts";

const built = Deno.env.get("TEST_ASSETS");

/** What browsers load. tests/run.js builds it once, and a file that is run by itself does so anew. */
export const testAssets = async () =>
  built ? JSON.parse(await Deno.readTextFile(built)) : await buildAssets();
