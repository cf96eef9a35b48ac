import { isRemote } from "../store/connection.ts";

export interface Config {
  port: number;
  host: string;
  /** Undefined for the database that Deno Deploy assigns. */
  kvPath: string | undefined;
  trustProxy: boolean;
  rateLimit: boolean;
  maxDatabaseBytes?: number;
}

const DEFAULT_KV_PATH = "data/slow-burn.sqlite";

export const CONFIG_HELP = `  PORT         8000 by default; 0 picks a free one
  HOST         127.0.0.1 by default; 0.0.0.0 serves a network
  KV_PATH      ${DEFAULT_KV_PATH} by default; a file, :memory: or a KV Connect URL
  TRUST_PROXY  off by default; on takes the address and scheme from X-Forwarded-* headers
  RATE_LIMIT   on by default; off for load tests
  MAX_DATABASE_MB  none by default; past about this size, new runs and players are refused`;

/** Throws one line that names the setting at fault. An empty value counts as unset. */
export function readConfig(env: (name: string) => string | undefined): Config {
  const read = (name: string) => env(name)?.trim() || undefined;
  const refuse = (name: string, expected: string): never => {
    throw new Error(`${name} must be ${expected}, and it is ${JSON.stringify(read(name))}.`);
  };
  const flag = (name: string, initial: boolean) => {
    const value = read(name) ?? String(initial);
    if (/^(on|true|yes|1)$/i.test(value)) return true;
    return /^(off|false|no|0)$/i.test(value) ? false : refuse(name, "on or off");
  };

  const onDeploy = read("DENO_DEPLOY") !== undefined;
  const port = read("PORT") ?? "8000";
  if (!/^\d+$/.test(port) || Number(port) > 65535) refuse("PORT", "a number from 0 to 65535");
  const host = read("HOST") ?? (onDeploy ? "0.0.0.0" : "127.0.0.1");
  if (!/^[\w.:%-]+$/.test(host)) refuse("HOST", "an address such as 127.0.0.1 or 0.0.0.0");
  const kvPath = read("KV_PATH") ?? (onDeploy ? undefined : DEFAULT_KV_PATH);
  if (/^(?!https?:)[a-z]{2,}:\/\//i.test(kvPath ?? "")) {
    refuse("KV_PATH", "a file, :memory: or an http(s) URL");
  }
  if (onDeploy && !isRemote(kvPath)) {
    refuse("KV_PATH", "unset or a URL on Deno Deploy, where a file or memory is not kept");
  }
  const megabytes = read("MAX_DATABASE_MB");
  if (megabytes && !(Number(megabytes) > 0)) refuse("MAX_DATABASE_MB", "a number above 0");
  return {
    maxDatabaseBytes: megabytes ? Number(megabytes) * 1e6 : undefined,
    port: Number(port),
    host,
    kvPath,
    trustProxy: flag("TRUST_PROXY", false),
    rateLimit: flag("RATE_LIMIT", true),
  };
}
