import { join } from "node:path";
import { isRemote } from "../../store/connection.ts";

export interface Config {
  port: number;
  host: string;
  /** Undefined for the database that Deno Deploy assigns. */
  kvPath: string | undefined;
  /** Where files go that no setting gives a place. */
  dataFolder: string;
  backupFolder?: string;
  publicUrl?: URL;
  adminKey?: string;
  trustProxy: boolean;
  rateLimit: boolean;
  maxDatabaseBytes?: number;
  onDeploy: boolean;
}

export const DATABASE_FILE = "slow-burn.sqlite";
const MIN_KEY_LENGTH = 20;

export const CONFIG_HELP = `  PORT             8000 by default; 0 picks a free one
  HOST             127.0.0.1 by default; 0.0.0.0 serves a network
  PUBLIC_URL       the address that links and QR codes give, such as https://arcade.example.org
  ADMIN_KEY        ${MIN_KEY_LENGTH} characters or more; typed at /admin, it opens that page
  KV_PATH          the database: a file, :memory: or a KV Connect URL
  BACKUP_DIR       a folder for the backups that it writes by itself
  TRUST_PROXY      off by default; on takes the address and scheme from X-Forwarded-* headers
  RATE_LIMIT       on by default; off for load tests
  MAX_DATABASE_MB  none by default; past about this size, new runs and players are refused`;

export const NO_SUB_PATH = "The arcade needs a host name to itself, such as arcade.example.org, " +
  "and cannot be served under a path.";

export function isPort(text: string): boolean {
  return /^\d+$/.test(text) && Number(text) <= 65535;
}

/** Throws one line that names the setting at fault. An empty value counts as unset. */
export function readConfig(env: (name: string) => string | undefined): Config {
  // cmd's `set` makes quotes a part of the value.
  const read = (name: string) => env(name)?.trim().replace(/^"(.*)"$/, "$1") || undefined;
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
  if (!isPort(port)) refuse("PORT", "a number from 0 to 65535");
  const host = read("HOST") ?? (onDeploy ? "0.0.0.0" : "127.0.0.1");
  if (!/^[\w.:%-]+$/.test(host)) refuse("HOST", "an address such as 127.0.0.1 or 0.0.0.0");

  const dataFolder = read("SLOW_BURN_DATA") ?? "data";
  const kvPath = read("KV_PATH") ?? (onDeploy ? undefined : join(dataFolder, DATABASE_FILE));
  if (/^(?!https?:)[a-z]{2,}:\/\//i.test(kvPath ?? "")) {
    refuse("KV_PATH", "a file, :memory: or an http(s) URL");
  }
  if (onDeploy && !isRemote(kvPath)) {
    refuse("KV_PATH", "unset or a URL on Deno Deploy, where a file or memory is not kept");
  }
  const ownsFolder = !read("KV_PATH") && !onDeploy;
  const backupFolder = read("BACKUP_DIR") ?? (ownsFolder ? join(dataFolder, "backups") : undefined);
  if (onDeploy && backupFolder) refuse("BACKUP_DIR", "unset on Deno Deploy, which keeps no files");

  const megabytes = read("MAX_DATABASE_MB");
  if (megabytes && !(Number(megabytes) > 0)) refuse("MAX_DATABASE_MB", "a number above 0");

  const address = read("PUBLIC_URL");
  const publicUrl = URL.parse(address ?? "") ?? undefined;
  if (address && !/^https?:$/.test(publicUrl?.protocol ?? "")) {
    refuse("PUBLIC_URL", "a whole address, such as https://arcade.example.org");
  }
  if (publicUrl && publicUrl.pathname !== "/") {
    throw new Error(`PUBLIC_URL has the path ${publicUrl.pathname}. ${NO_SUB_PATH}`);
  }

  const adminKey = read("ADMIN_KEY");
  if (adminKey && adminKey.length < MIN_KEY_LENGTH) {
    throw new Error(
      `ADMIN_KEY must have ${MIN_KEY_LENGTH} characters or more, such as five random words, ` +
        `and it has ${adminKey.length}.`,
    );
  }

  return {
    port: Number(port),
    host,
    kvPath,
    dataFolder,
    backupFolder,
    publicUrl,
    adminKey,
    trustProxy: flag("TRUST_PROXY", false),
    rateLimit: flag("RATE_LIMIT", true),
    maxDatabaseBytes: megabytes ? Number(megabytes) * 1e6 : undefined,
    onDeploy,
  };
}
