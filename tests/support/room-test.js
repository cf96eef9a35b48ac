import assert from "node:assert/strict";
import { parse } from "csv-parse/sync";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { ONE_STEP, TestRoom } from "../../tools/rig/room.ts";
import { faultsIn, NOON } from "./arcade.js";

export const FIRE = { game: "fire", mode: "level-1", seconds: 60 };
export const start = (options) =>
  startLocal({ frozenAt: NOON, env: { RATE_LIMIT: "off" }, ...options });
export const pointsOf = (rows) =>
  Object.fromEntries(rows.map(({ name, points }) => [name, points]));
export const codeOf = ({ status, json }) => `${status} ${json.code}`;

/** At its end, the room must verify, and come back the same from an export. */
export function roomTest(name, members, body) {
  Deno.test(name, async () => {
    await using server = await start();
    const room = await TestRoom.open(server, members);
    const seatPath = async (member) => `${room.path}/members/${(await room.view(member)).me}`;
    await body(Object.assign(room, {
      server,
      seatPath,
      changeSeat: async (member, change, by = room.host) =>
        by.send(await seatPath(member), change, {}, "PATCH"),
      cup: (asked) => room.host.send(`${room.path}/cup`, asked),
      csv: async () =>
        parse((await room.host.request(`${room.path}/results.csv`)).text, {
          columns: true,
          bom: true,
        }),
      /** They all take one step in Fire, and so tie. The heat then runs out, and its break with it. */
      async tie(heat, players) {
        const tickets = await Promise.all(players.map((player) => room.ticket(player, heat)));
        server.pass(30_000);
        for (const [i, { json: { ticket } }] of tickets.entries()) {
          assert.equal(
            (await players[i].send("/api/scores", { ticket, inputs: ONE_STEP })).status,
            201,
          );
        }
        server.pass(80_000);
      },
    }));
    const { store } = server.site.arcade;
    assert.deepEqual(await faultsIn(store), []);
    await using copy = await start({ frozenAt: store.now() });
    assert.deepEqual(
      (await restoreText(copy.site.arcade.store, await exportText(store))).refused,
      [],
    );
    const viewOn = async (on) => {
      room.host.server = on;
      return (await room.host.request(room.path)).text.replaceAll(on.url, "");
    };
    assert.deepEqual(JSON.parse(await viewOn(copy)), JSON.parse(await viewOn(server)));
  });
}
