// The flags that stand for settings. They mean the same in every shell, as variables do not.

import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Config, isPort, readConfig } from "./config.ts";

export const FLAGS_HELP = `  --lan          let in the other devices on this network
  --port N       listen on this port
  --data FOLDER  keep the scores and their backups in this folder`;

const OPTIONS = {
  lan: { type: "boolean" },
  port: { type: "string" },
  data: { type: "string" },
} as const;

export interface CommandLine {
  /** Reads the environment's settings, with the flags' in their place. */
  config(): Config;
  /** The command and its own arguments. */
  rest: string[];
}

export function readFlags(
  typed: string[],
  env: (name: string) => string | undefined = Deno.env.get,
): CommandLine {
  // A word processor makes one long dash of two hyphens.
  const args = typed.filter((arg) => arg !== "--").map((arg) => arg.replace(/^[–—]-?(?=\w)/, "--"));
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const settings: Record<string, string> = {};
  const taken = new Set<number>();
  for (const token of tokens) {
    if (token.kind !== "option" || !Object.hasOwn(OPTIONS, token.name)) continue;
    Object.assign(settings, settingsFor(token.name, token.value));
    taken.add(token.index);
    if (token.inlineValue === false) taken.add(token.index + 1);
  }
  const config = () => readConfig((name) => settings[name] ?? env(name));
  return { config, rest: args.filter((_, i) => !taken.has(i)) };
}

function settingsFor(flag: string, value?: string): Record<string, string> {
  if (flag === "lan") {
    if (value !== undefined) throw new Error("--lan takes no value.");
    return { HOST: "0.0.0.0" };
  }
  if (flag === "port") {
    if (!isPort(value ?? "")) throw new Error("--port takes a number, such as --port 8001.");
    return { PORT: value! };
  }
  if (!value || value.startsWith("--")) throw new Error("--data takes the name of a folder.");
  return { SLOW_BURN_DATA: typedPath(value), KV_PATH: "" };
}

/**
 * Resolves a path as it was typed. cmd leaves in single quotes, and the closing quote of "C:\My
 * folder\". Only sh expands ~.
 */
export function typedPath(typed: string): string {
  const path = typed.replace(/^['‘“](.*)['’”]$/, "$1").replace(/"$/, "")
    .replace(/^~(?=$|[\\/])/, () => Deno.env.get("HOME") ?? homedir());
  // A task runs in the project's folder, wherever it was typed.
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}
