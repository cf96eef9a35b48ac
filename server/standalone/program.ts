import type { Adapter } from "../http/pipeline.ts";
import type { Site } from "../http/process/site.ts";

/** The parts of the command line that are found differently in the source and in dist/. */
export interface Program {
  adapterFor(site: Site): Adapter | Promise<Adapter>;
  /** The script that runs a pilot. */
  pilotWorker: URL;
}
