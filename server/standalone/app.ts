// Finds the routes and islands, as Fresh would.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { App } from "./handler.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The files under a folder, with "/" between the parts of each path. */
export function filesIn(folder: string): string[] {
  return (readdirSync(join(ROOT, folder), { recursive: true }) as string[])
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.\w+$/.test(path))
    .sort();
}

/** The path of each module from the root, by its name within the folder. */
export function modulesIn(folder: "routes" | "islands"): [name: string, path: string][] {
  return filesIn(folder)
    .filter((path) => /\.tsx?$/.test(path) && !path.includes("(_"))
    .map((path) => [path.replace(/\.tsx?$/, ""), `${folder}/${path}`]);
}

/** The app from its source. dist/ has the same, imported statically. */
export async function importApp(): Promise<App> {
  const importAll = async (folder: "routes" | "islands") =>
    Object.fromEntries(
      await Promise.all(
        modulesIn(folder).map(async ([name, path]) => [
          name,
          await import(pathToFileURL(join(ROOT, path)).href),
        ]),
      ),
    );
  return { routes: await importAll("routes"), islands: await importAll("islands") };
}
