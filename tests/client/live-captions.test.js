import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { LiveCaptions } from "../../components/together/LiveCaptions.tsx";
import { lander } from "../../game/lander/mod.ts";
import { begin } from "../../game/replay.ts";

Deno.test("a lost connection is told in a live round, but never in place of a warning", () => {
  const world = { game: lander, play: begin(lander, { mode: "classic", seed: 1 }) };
  const round = {
    own: world,
    seat: { game: lander },
    tick: signal(0),
    phase: signal("playing"),
    worlds: signal([world]),
    line: { cutOff: signal(true) },
  };
  const shown = () => renderToString(h(LiveCaptions, { round, world }));
  assert.match(shown(), /No connection\. Play on/);
  world.play.state.physics = { ...world.play.state.physics, fuel: 0 };
  assert.match(shown(), /Out of fuel/);
  round.phase.value = "watching";
  assert.match(shown(), /No connection\. It catches up/);
});
