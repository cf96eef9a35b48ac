// A player who has something on every page, and the address of each. A route that is added without
// one here fails the tests that go over all pages.

import assert from "node:assert/strict";
import { join } from "node:path";
import { SKILLS } from "../../game/skill.ts";
import { adminPages, levelPages } from "../../protocol/paths.ts";
import { newLink } from "../../server/admin/access.ts";
import { filesIn, ROOT } from "../../server/standalone/app.ts";
import { progressIn, PupilsLab, setTask } from "./class.ts";
import type { LocalServer } from "./local.ts";
import { TestRoom } from "./room.ts";
import { Visitor } from "./visitor.ts";

/** These are the same for everyone. */
const IMPERSONAL = ["_app", "_error", "offline"];

export interface Furnished {
  player: Visitor;
  playerId: string;
  stranger: Visitor;
  /** The room that they host. */
  room: TestRoom;
  cookies: { name: string; value: string; url: string }[];
  paths: string[];
}

export async function furnishedPlayer(server: LocalServer): Promise<Furnished> {
  const [own, joined, other] = [
    await TestRoom.open(server, 2),
    await TestRoom.open(server),
    await TestRoom.open(server),
  ];
  const [player, stranger, admin] = [own.host, other.host, new Visitor(server)];
  await player.score("lander", "level-1");
  await player.send(`${joined.path}/members`, { name: "Ada" });
  await own.addHeat({ seconds: 600 });
  await own.addHeat({ seconds: 600, opensAt: null });
  const botHeat = await own.addHeat({ seconds: 600, bots: true, rounds: 1 });
  await own.handIn(own.members[0], botHeat, "export default () => 0;");
  const change = { teams: ["Red", "Blue"], shareResults: true };
  const { resultsUrl } = (await own.change(change)).json;
  const cup = { title: "Weekly", heats: [{ game: "fire", seconds: 60, seed: 7 }] };
  await player.send(`${own.path}/saved-cups`, cup);
  await player.send(`${own.path}/register`, { members: [{ name: "Zoë Carded" }] });
  await new Visitor(server).send(`${own.path}/claim`, { name: own.members[0].name });
  const taught = await TestRoom.open(server, 1, player);
  const task = await setTask(taught);
  await (await PupilsLab.open(taught.members[0])).run(taught, task, { error: "A mistake." });
  const [{ member }] = (await progressIn(taught)).members;
  await player.send(
    `${taught.path}/members/${member}/tasks/${task.task}`,
    { comment: "Look again." },
    {},
    "PATCH",
  );
  const { runId } = (await stranger.score("lander", "level-1")).json;
  const { runId: daily } = (await stranger.score("fire", "daily")).json;
  await player.score("lander", "daily");
  const ghost = (await player.score("lander", "level-2", SKILLS.weak)).json.runId;
  const answer = await stranger.play("lander", "level-2");
  await stranger.send("/api/scores", { ...answer, raced: { ghosts: [ghost], by: "time" } });
  const { runId: reported } = (await joined.host.score("lander", "level-1")).json;
  await player.send("/api/reports", { runId: reported, reason: "bot" });
  const [ownLevel, offered] = [await player.share("lander"), await stranger.share("lander")];
  await own.members[1].sendForm(levelPages.level(offered.id), { room: own.code });
  await own.members[1].sendForm(levelPages.level(offered.id), { reason: "words" });
  const { store } = server.site.arcade;
  await admin.enter(adminPages.entry(await newLink(store)));
  const { code } = (await stranger.send("/api/me/link", {})).json;

  const pages = {
    "admin": "/admin",
    "admin/enter": adminPages.entry(await newLink(store)),
    "admin/players/[player]": `/admin/players/${runId}`,
    "l": levelPages.featured,
    "l/[id]": levelPages.level(offered.id),
    "make/[game]": "/make/firebreak",
    "lab": "/lab",
    "lab/[game]": "/lab/lander",
    "r/[code]/bots": `/r/${own.code}/bots?heat=${botHeat.heat}`,
    "link": `/link?code=${code}`,
    "r/[code]": `/r/${own.code}`,
    "r/[code]/cards": `/r/${own.code}/cards`,
    "r/[code]/class": `/r/${taught.code}/class`,
    "r/[code]/host": other.hostUrl.replace(server.url, ""),
    "r/[code]/play": `/r/${joined.code}/play`,
    "r/[code]/results": `/r/${own.code}/results`,
    "r/[code]/screen": `/r/${own.code}/screen`,
    "results/[key]": String(resultsUrl).replace(server.url, ""),
    "rooms": "/rooms",
    "me": "/me",
    "report/[run]": `/report/${runId}`,
    "replay/[run]": `/replay/${runId}`,
    "index": "/",
    "daily": "/daily",
    "daily/[runs]": `/daily/${daily}`,
    "leaderboard": "/leaderboard",
    "leaderboard/[game]": "/leaderboard/lander?mode=level-1",
    "levels/[game]": "/levels/lander",
    "[game]": "/lander?mode=level-1&ghost=best",
  };
  const routes = filesIn("routes")
    .filter((path) => /^export default/m.test(Deno.readTextFileSync(join(ROOT, "routes", path))))
    .map((path) => path.replace(/\.tsx$/, ""));
  assert.deepEqual(new Set([...Object.keys(pages), ...IMPERSONAL]), new Set(routes));

  const cookies = [player, admin].map(({ cookie }) => cookie.split("="))
    .map(([name, value]) => ({ name, value, url: server.url }));
  const { playerId } = (await player.request("/api/me")).json as { playerId: string };
  const { code: empty } = (await player.send("/api/rooms", { title: "Just made" })).json;
  const variants = [
    `/r/${other.code}`,
    `/r/${empty}`,
    "/leaderboard/lander?mode=level-2&scope=rivals",
    levelPages.level(ownLevel.id),
    `/r/${taught.code}`,
    `/r/${taught.code}/class?tab=tasks`,
    `/r/${taught.code}/class?tab=marks`,
  ];
  const paths = [...Object.values(pages), ...variants];
  return { player, playerId, stranger, room: own, cookies, paths };
}
