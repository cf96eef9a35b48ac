// Generated requests at every route. The routes come from the folder, and the names of the API's
// fields from its declarations, so nothing that is added can be left out.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ENDPOINTS } from "../../protocol/endpoints/all.ts";
import { ACTIONS } from "../../server/admin/actions.ts";
import { modulesIn } from "../../server/standalone/app.ts";
import { furnishedPlayer } from "../../tools/rig/every-page.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { forAll } from "../support/property.js";

const ROUTES = modulesIn("routes").map(([name]) => name).filter((name) => !name.startsWith("_"));
const TRIES_AT_EACH = 80;
const METHODS = "GET GET GET POST POST PATCH PUT DELETE HEAD OPTIONS PURGE".split(" ");
const HEADERS =
  "cookie origin x-forwarded-for x-forwarded-host x-forwarded-proto if-none-match accept-encoding"
    .split(" ");
/** What pages and their forms read, beside the API's fields. */
const PAGE_FIELDS =
  "seed ghost gravity fuel terrain storm burn done key find page remix cup action subject choice make"
    .split(" ");
const ODD = [
  "",
  "-0",
  "1e999",
  "NaN",
  "__proto__",
  "constructor",
  "%",
  "%zz",
  "%ff",
  "%00",
  "x".repeat(3000),
];
const KNOWN =
  "fire lander daily custom level-8 best leader me week time 0000-01-01 9999-12-31 link bots 1"
    .split(" ");

function fieldsIn(schema) {
  if (schema?.entries) return Object.keys(schema.entries);
  return [schema?.wrapped ?? [], schema?.options ?? []].flat().flatMap(fieldsIn);
}

const fieldsOf = ({ query, body }) => [query, body].flatMap(fieldsIn);
const field = fc.constantFrom(
  ...new Set([...Object.values(ENDPOINTS).flatMap(fieldsOf), ...PAGE_FIELDS]),
);

Deno.test("generated input at every route never gets a 500 or a stack trace", async (t) => {
  await using server = await startLocal({ env: { RATE_LIMIT: "off", TRUST_PROXY: "on" } });
  const statuses = new Set();
  let world;

  /** A request may erase the player or the room, and the next would then get no further than the door. */
  async function furnish() {
    const { player, playerId, room, cookies } = await furnishedPlayer(server);
    const { runs: [{ runId }], levels: [{ id }] } = (await player.request("/api/me")).json;
    const { member } = (await room.view()).roster[0];
    const params = {
      game: "lander",
      code: room.code,
      heat: 3,
      member,
      run: runId,
      id,
      player: playerId,
    };
    const good = {
      ...await player.play("lander", "level-1"),
      game: "lander",
      mode: "level-1",
      seconds: 60,
      runId,
      reason: "name",
      title: "T",
      source: "1",
    };
    return {
      player,
      room,
      params,
      good,
      cookie: cookies.map(({ name, value }) => `${name}=${value}`).join("; "),
    };
  }

  const text = fc.oneof(
    fc.constantFrom(...KNOWN, ...Object.keys(ACTIONS)),
    fc.constantFrom(...ODD),
    fc.string({ unit: "binary" }).map((text) => encodeURIComponent(text.toWellFormed())),
  );
  const pairs = fc.array(fc.tuple(field, text), { maxLength: 3 }).map((pairs) =>
    pairs.map((pair) => pair.join("=")).join("&")
  );

  for (const route of ROUTES) {
    const path = `/${route.replace(/^index$/, "")}`;
    const declared = Object.entries(ENDPOINTS).filter(([name]) =>
      name.endsWith(` ${path.replaceAll("[", "{").replaceAll("]", "}")}`)
    );
    const ownFields = declared.flatMap(([, endpoint]) => fieldsOf(endpoint));
    const changes = fc.dictionary(
      ownFields.length > 0 ? fc.constantFrom(...ownFields) : field,
      fc.jsonValue(),
      { maxKeys: 2 },
    );
    const asked = fc.record({
      method: fc.oneof(
        fc.constantFrom(...METHODS),
        fc.constantFrom("GET", ...declared.map(([name]) => name.split(" ")[0])),
      ),
      // Most parts of the path are real, so that a request gets past them.
      parts: fc.array(fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, text), {
        minLength: 3,
        maxLength: 3,
      }),
      query: pairs,
      headers: fc.dictionary(fc.constantFrom(...HEADERS), fc.string(), { maxKeys: 1 }),
      body: fc.oneof(fc.json(), fc.string(), pairs, changes, changes),
    });
    await t.step(
      path,
      () =>
        forAll([asked], TRIES_AT_EACH, async ({ method, parts, query, headers, body }) => {
          world ??= await furnish();
          const { player, room, params, good, cookie } = world;
          const left = [...parts];
          const address = path.replace(
            /\[(\w+)\]/g,
            (_, name) => left.shift() ?? params[name] ?? "x",
          );
          const type = path.startsWith("/api")
            ? "application/json"
            : "application/x-www-form-urlencoded";
          const sent = typeof body === "string" ? body : JSON.stringify({ ...good, ...body });
          // Without `once`, a stream of events would not end.
          const reply = await player.request(`${address}?${query}&once`, {
            method,
            headers: { "content-type": type, cookie, ...headers },
            body: method.startsWith("P") ? sent : undefined,
          });
          assert.ok(
            reply.status < 500 && !/\.[jt]sx?:\d+/.test(reply.text),
            `${reply.status} ${reply.text.slice(0, 200)}`,
          );
          statuses.add(reply.status);
          if (method === "GET" || reply.status >= 400) return;
          if ((await player.request(room.path, { headers: { cookie } })).status !== 200) {
            world = undefined;
          }
        }),
    );
  }
  assert.deepEqual(
    [200, 201, 204, 400, 403, 404, 405, 409, 422].filter((status) => !statuses.has(status)),
    [],
  );
});
