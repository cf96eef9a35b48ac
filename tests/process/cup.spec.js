import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventsIn } from "../../client/net/events.ts";
import { SKILLS } from "../../game/skill.ts";
import { scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { command } from "../support/command.js";

Deno.test("a cup goes on across two processes, when one is killed as the runs arrive", async () => {
  await using folder = await scratchFolder();
  const env = { KV_PATH: folder.path("db") };
  await using doomed = await startProcess(env);
  await using survivor = await startProcess(env);
  const room = await TestRoom.open(doomed);
  for (let i = 0; i < 12; i++) await room.admit(`Bot ${i}`, i % 2 ? doomed : survivor);
  const { heats } = (await room.host.send(`${room.path}/cup`, {})).json;
  const startNow = ({ heat }) =>
    room.host.send(`${room.path}/heats/${heat}`, { state: "open" }, {}, "PATCH");
  await room.endHeat(heats[0]);
  await startNow(heats[1]);
  const headers = { cookie: room.host.cookie };
  const projector = eventsIn(
    await fetch(`${survivor.url}${room.path}/events?for=screen`, { headers }),
  );

  const runs = await Promise.all(
    room.members.map((member) => room.play(member, heats[1], SKILLS.middling)),
  );
  await sleep(Math.max(...runs.map(({ ms }) => ms)));
  const sending = room.members.map((member, i) =>
    member.send("/api/scores", runs[i]).catch(() => {})
  );
  await sending[1];
  await doomed.stop("SIGKILL");
  await Promise.all(sending);
  for (const visitor of [room.host, ...room.members]) visitor.server = survivor;
  for (const [i, member] of room.members.entries()) {
    assert.ok([200, 201].includes((await member.send("/api/scores", runs[i])).status));
  }
  for await (const { room } of projector) if (room?.heats[1].finishers === 12) break;

  await room.endHeat(heats[1]);
  await startNow(heats[2]);
  assert.equal((await room.ticket(room.members[1], heats[2])).status, 201);
  const { entries } = (await room.view()).heats[1];
  assert.deepEqual(entries.map(({ tries }) => tries), Array(12).fill(1));
  assert.match((await command(["admin", "verify"], env)).stdout, /1 room: 0 faults/);
});

Deno.test("on every interface, the host is sent to 127.0.0.1, and the room gives an address on the network", async () => {
  await using server = await startProcess({ KV_PATH: ":memory:", HOST: "0.0.0.0" });
  const { hostname, port } = new URL(server.url);
  assert.equal(hostname, "127.0.0.1");
  const own = Deno.networkInterfaces()
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .map(({ address }) => address);
  const room = await TestRoom.open(server);
  const { text } = await room.host.request(`/r/${room.code}/screen`);
  const [, given] = text.match(new RegExp(`http://([\\d.]+):${port}/r/${room.code}(?!/)`));
  assert.ok(own.length > 0 ? own.includes(given) : given === hostname, given);
});
