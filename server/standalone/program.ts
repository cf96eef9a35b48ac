import type { Adapter } from "../http/pipeline.ts";
import type { Site } from "../http/process/site.ts";
import type { Assets } from "./assets.ts";

/** The parts of the command line that are found differently in the source and in dist/. */
export interface Program {
  adapterFor(site: Site): Adapter | Promise<Adapter>;
  /** The script that runs a pilot. */
  pilotWorker: URL;
  /** Assets that have Python's files among them. */
  pythonAssets(): Assets["files"];
}
