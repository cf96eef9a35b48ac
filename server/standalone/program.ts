import type { Adapter } from "../http/pipeline.ts";
import type { Site } from "../http/process/site.ts";

/** What the command line needs, and finds in one way in the source and in another in dist/. */
export interface Program {
  adapterFor(site: Site): Adapter | Promise<Adapter>;
  /** The script that runs a pilot. */
  pilotWorker: URL;
}
