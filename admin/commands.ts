import { openArcade } from "../leaderboard/arcade.ts";
import { isFile } from "../leaderboard/connection.ts";
import { removeRun } from "../leaderboard/run-commits.ts";
import { tagOf } from "../leaderboard/names.ts";
import { banPlayer, findPlayer, updatePlayer } from "../leaderboard/players.ts";
import { keys, type Player } from "../leaderboard/records.ts";
import type { Store } from "../leaderboard/store.ts";
import { writeBackup } from "./backup-file.ts";
import { restore } from "./restore.ts";
import { verify } from "./verify.ts";

export const ADMIN_HELP =
  `  admin export [FILE]    write a backup as JSON Lines, to FILE or standard output
  admin restore FILE     add a backup's players, runs and rooms; a bad file changes nothing
    --salvage            take a damaged backup's sound runs, and list the rest
  admin remove RUN       remove a run; the player's next best takes its place
  admin ban RUN|PLAYER   remove all of a player's runs, and refuse new ones
  admin unban PLAYER     let a banned player submit again
  admin verify           replay every run and recount every rank`;

const PROGRESS_MS = 1000;

type Command = (store: Store, argument: string, salvage: boolean) => Promise<void>;

const COMMANDS: Record<string, Command> = {
  async export(store, path) {
    const summary = await writeBackup(store, path || undefined, progressReport());
    // Standard output may be the backup itself.
    if (path) console.log(summary);
    else console.error(summary);
  },

  async restore(store, path, salvage) {
    const open = async function* () {
      yield* (await Deno.open(path)).readable;
    };
    const { added, present, refused } = await restore(store, open, progressReport(), { salvage });
    for (const reason of refused) console.log(`At fault: ${reason}`);
    console.log(`Restored ${added} runs; ${present} were already there.`);
  },

  async remove(store, runId) {
    if (!await removeRun(store, runId)) throw new Error(`There is no run ${runId}.`);
    console.log(`Removed run ${runId}.`);
  },

  async ban(store, id) {
    const player = await playerBehind(store, id);
    const removed = await banPlayer(store, player.id);
    console.log(`Banned ${describe(player)}, and removed ${removed} runs.`);
  },

  async unban(store, id) {
    const player = await playerBehind(store, id);
    const lifted = player.name ? { id: player.id, name: player.name } : null;
    await updatePlayer(store, player.id, () => lifted);
    console.log(`Lifted the ban on ${describe(player)}.`);
  },

  async verify(store) {
    const { runs, boards, rooms, faults, busy } = await verify(store, progressReport());
    for (const fault of faults) console.log(fault);
    for (const subject of busy) {
      console.log(`${subject}: kept changing; check it when it is quiet.`);
    }
    const ofRooms = rooms > 0 ? `, and ${rooms} rooms with their runs` : "";
    const summary = `Checked ${runs} runs and ${boards} boards${ofRooms}: ${faults.length} faults.`;
    if (faults.length > 0) throw new Error(summary);
    console.log(summary);
  },
};

/** Throws an error whose message is meant for the person at the terminal. */
export async function runAdmin(kvPath: string | undefined, all: string[]): Promise<void> {
  const args = all.filter((arg) => all[0] !== "restore" || arg !== "--salvage");
  const [name = "", argument = ""] = args;
  const [least, most] = { export: [1, 2], verify: [1, 1] }[name] ?? [2, 2];
  if (!Object.hasOwn(COMMANDS, name) || args.length < least || args.length > most) {
    throw new Error(`Expected one of:\n${ADMIN_HELP}`);
  }
  // Opening would make a new database, whose backup would look like a good one.
  if (name !== "restore" && isFile(kvPath)) {
    const file = await Deno.stat(kvPath).catch(() => undefined);
    if (!file) throw new Error(`There is no database at ${kvPath}. Set KV_PATH to the server's.`);
    if (file.size === 0) throw new Error(`The database at ${kvPath} is empty. Restore a backup.`);
  }
  const { store } = await openArcade(kvPath, {
    thorough: ["export", "restore", "verify"].includes(name),
  });
  try {
    await COMMANDS[name](store, argument, args.length < all.length);
  } finally {
    store.close();
  }
}

async function playerBehind(store: Store, id: string): Promise<Player> {
  const { value: run } = await store.get(keys.run(id));
  const player = await findPlayer(store, run?.playerId ?? id);
  if (!player) throw new Error(`There is no run or player ${id}.`);
  return player;
}

function describe({ id, name }: Player): string {
  return `${JSON.stringify(name)} #${tagOf(id)} (player ${id})`;
}

/** Counts calls, and says how far it has got once a second. */
function progressReport(): (what: string) => void {
  const counts = new Map<string, number>();
  let reportedAt = Date.now();
  return (what) => {
    counts.set(what, (counts.get(what) ?? 0) + 1);
    if (Date.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = Date.now();
    console.error(`${counts.get(what)} ${what}…`);
  };
}
