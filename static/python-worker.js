// This gives the worker an address. Each adapter bundles it.
import "../client/pilot/python/worker.ts";
