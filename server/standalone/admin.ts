import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { countText } from "../../components/ui/format.ts";
import { adminPages } from "../../protocol/paths.ts";
import { Problem } from "../../protocol/problem.ts";
import { BY_COMMAND, closeAll, LINK_MINUTES, newLink } from "../admin/access.ts";
import { act, isAction } from "../admin/actions.ts";
import { LISTINGS } from "../admin/listings.ts";
import { Backups } from "../backup/backups.ts";
import { writeBackup } from "../backup/file.ts";
import { verify } from "../backup/verify.ts";
import { localOrigin } from "../http/messages/network.ts";
import type { Config } from "../http/process/config.ts";
import { typedPath } from "../http/process/flags.ts";
import { isFile } from "../store/connection.ts";
import type { Store } from "../store/store.ts";
import { openStore } from "../upkeep/open.ts";
import { listBackups, progressReport, restoreFile } from "./backup-commands.ts";

/** Each command as it is typed, and what it does. An argument in brackets may be left out. */
const USAGE = {
  "link [URL]": "print a link that opens the admin's page once; URL is the site's",
  "close": "end every link and session of the admin's page",
  "export [FILE]": "write a backup as JSON Lines, to FILE or standard output",
  "backups": "list the backups that the server has written",
  "restore FILE": "add what a backup holds; a bad file changes nothing",
  "restore --salvage FILE": "take a damaged backup's sound runs, and list the rest",
  "verify": "replay every run and recount every rank",
  "reports": "list the open reports",
  "names": "list the newest names",
  "find TEXT": "find players by name or tag",
  "runs PLAYER": "list a player's runs",
  "rooms": "list the rooms, and mark the idle ones",
  "activity": "count plays and players by day, game and level",
  "log": "list what admins have done",
  "dismiss RUN": "close the reports of a run",
  "hide RUN": "take a run off the boards",
  "unhide RUN": "put it back",
  "remove RUN": "remove a run for good; the player's next best takes its place",
  "reset-name PLAYER": "take a name away",
  "restore-name PLAYER": "give it back",
  "to-bots PLAYER": "move a player to the bots' boards",
  "from-bots PLAYER": "move them back",
  "ban --keep-runs PLAYER": "take a player off the boards, and refuse new runs",
  "ban PLAYER": "the same, and remove all their runs for good",
  "unban PLAYER": "lift a ban; any runs that were kept come back",
  "levels": "list the reported, the hidden and the featured levels",
  "feature LEVEL": "show a shared level on the public page",
  "unfeature LEVEL": "take it off that page; its link still works",
  "hide-level LEVEL": "take a level down, with its board and its replays",
  "unhide-level LEVEL": "put it back",
  "dismiss-level LEVEL": "close the reports of a level",
  "remove-room CODE": "erase a room for good",
};

export const ADMIN_HELP: string = [
  ...Object.entries(USAGE).map(([usage, does]) => `  admin ${usage.padEnd(23)} ${does}`),
  "  A PLAYER is their id, the id of one of their runs, their name or their tag.",
  "  A LEVEL is its id or its link.",
].join("\n");

type Command = (store: Store, argument: string, config: Config) => Promise<void>;

const COMMANDS: Record<string, Command> = {
  "restore": restoreFile,
  "restore --salvage": (store, path, config) => restoreFile(store, path, config, true),

  async export(store, path) {
    const summary = await writeBackup(store, path || undefined, progressReport());
    // Standard output may be the backup itself.
    if (path) console.log(summary);
    else console.error(summary);
  },

  async link(store, url, { publicUrl, host, port }) {
    const origin = publicUrl?.origin ?? localOrigin(host, port);
    if (!/^https?:$/.test(URL.parse(url || origin)?.protocol ?? "")) {
      throw new Error(
        `Expected the site's address, such as https://arcade.example.org, and got ${url}.`,
      );
    }
    console.log(new URL(adminPages.entry(await newLink(store)), url || origin).href);
    console.error(`It opens the admin's page once, within ${LINK_MINUTES} minutes.`);
  },

  async close(store) {
    await closeAll(store, BY_COMMAND);
    console.log("The admin's page is shut.");
  },

  async verify(store) {
    const { runs, boards, rooms, faults, busy } = await verify(store, progressReport());
    for (const fault of faults) console.log(fault);
    for (const subject of busy) {
      console.log(`${subject}: kept changing; check it when it is quiet.`);
    }
    const inRooms = rooms > 0 ? `, and every run in ${countText(rooms, "room")}` : "";
    const summary = `Checked ${countText(runs, "run")} on ${countText(boards, "board")}` +
      `${inRooms}: ${countText(faults.length, "fault")}.`;
    if (faults.length > 0) throw new Error(summary);
    console.log(summary);
  },
};

/** Throws an error whose message is meant for the person at the terminal. */
export async function runAdmin(config: Config, args: string[]): Promise<void> {
  const { kvPath, backupFolder } = config;
  const { name, argument } = readCommand(args);
  if (name === "backups") return await listBackups(config);
  // Opening would make a new database, whose backup would look like a good one.
  if (!name.startsWith("restore") && isFile(kvPath)) {
    const file = await Deno.stat(kvPath).catch(() => undefined);
    if (!file) {
      throw new Error(`There is no database at ${kvPath}. Give the server's --data or KV_PATH.`);
    }
    if (file.size === 0) throw new Error(`The database at ${kvPath} is empty. Restore a backup.`);
  }
  const onUnfinished = name === "verify"
    ? (line: string) => console.log(`${line} Finishing it.`)
    : undefined;
  const thorough = ["export", "restore", "verify"].includes(args[0]);
  const run = async (path: string | undefined) => {
    const store = await openStore(path, { thorough, onUnfinished });
    const backups = backupFolder ? new Backups(store, backupFolder, console.error) : undefined;
    try {
      if (isAction(name)) {
        console.log((await act(store, BY_COMMAND, name, argument, backups)).message);
      } else if (name in COMMANDS) await COMMANDS[name](store, argument, config);
      else console.log((await LISTINGS[name](store, argument)).join("\n") || "None.");
    } finally {
      store.close();
    }
  };
  await run(kvPath).catch((error) => {
    const isFull = error.cause instanceof Problem && error.cause.code === "database-full";
    if (name !== "export" || !isFull || !isFile(kvPath)) throw error;
    return withCopyOf(kvPath, argument ? dirname(argument) : undefined, run);
  });
}

/** Runs `work` on a copy, since a database that needs migrating cannot be opened on a full disk. */
async function withCopyOf(
  path: string,
  dir: string | undefined,
  work: (copy: string) => Promise<void>,
): Promise<void> {
  const folder = await Deno.makeTempDir({ dir });
  try {
    for (const part of ["", "-wal"]) {
      if (existsSync(path + part)) await Deno.copyFile(path + part, join(folder, `copy${part}`));
    }
    await work(join(folder, "copy"));
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}

/** A command's name includes its flag, wherever that was typed. */
function readCommand([command, ...rest]: string[]): { name: string; argument: string } {
  const isFlag = (arg: string) => /^--(salvage|keep-runs)$/.test(arg);
  const name = [command, ...rest.filter(isFlag)].join(" ");
  const given = rest.filter((arg) => !isFlag(arg));
  const fits = Object.keys(USAGE).some((usage) => {
    const [, known, wanted] = usage.match(/^(.*?)(?: (\[?[A-Z]+\]?))?$/)!;
    const counts = !wanted ? [0] : wanted.startsWith("[") ? [0, 1] : [1];
    return known === name && counts.includes(given.length);
  });
  if (!fits) throw new Error(`Expected one of:\n${ADMIN_HELP}`);
  const [typed = ""] = given;
  const isPath = typed && ["export", "restore"].includes(command);
  return { name, argument: isPath ? typedPath(typed) : typed };
}
