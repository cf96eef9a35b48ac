// This gives the worker an address. Each adapter bundles it.
import "../client/pilot/javascript/worker.ts";
