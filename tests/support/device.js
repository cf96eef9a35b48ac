// A browser without the browser: a cookie jar, storage, a network that can be cut, and tabs that run
// the real client against the real handler, all on the server's own clock.

import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { Session } from "../../client/play/session.ts";
import { PlayerSync } from "../../client/player/player-sync.ts";
import { VIEWS } from "../../components/games/all-views.ts";
import { Ready } from "../../components/play/Ready.tsx";
import { Result } from "../../components/play/Result.tsx";
import { OutboxStatus } from "../../components/player/OutboxStatus.tsx";
import { TICK_MS } from "../../tools/rig/driver.ts";
import { propsIn } from "../../tools/rig/props.ts";

/** A device's own clock is seldom right, and this one's is out by more than a day. */
const CLOCK_ERROR_MS = -100_000_000;

const textOf = (html) => html.replace(/<[^>]+>/g, " ").replace(/\s+/g, " ");

export class TestDevice {
  online = true;
  keepsCookies = true;
  cookie = "";
  items = new Map();
  /** Each request that the client made, as "METHOD path". */
  requests = [];
  /** If set, it is given each of the client's requests and the way to send it on. */
  meddle;
  frameMs = 0;

  constructor(server) {
    this.server = server;
  }

  now = () => this.server.site.arcade.now() + CLOCK_ERROR_MS;
  frameNow = () => this.frameMs;
  random = () => 0.5;
  go = (path) => this.wentTo = path;

  storage = () => ({
    length: this.items.size,
    key: (i) => [...this.items.keys()][i],
    getItem: (key) => this.items.get(key) ?? null,
    setItem: (key, value) => this.items.set(key, value),
    removeItem: (key) => this.items.delete(key),
  });

  fetch = async (path, init) => {
    this.requests.push(`${init.method ?? "GET"} ${path.split("?")[0]}`);
    if (!this.online) throw new TypeError("offline");
    const send = () => this.request(path, init);
    return await (this.meddle ? this.meddle(path, send) : send());
  };

  /** It gets through even while the device is offline, so that a test can ask the server. */
  async request(path, { method, body, headers } = {}) {
    const init = { method, body, headers: { ...headers, cookie: this.cookie } };
    const response = await this.server.handle(new Request(this.server.url + path, init));
    const cookie = response.headers.get("set-cookie")?.split(";")[0];
    if (cookie && this.keepsCookies) this.cookie = cookie;
    return response;
  }

  async serverHas() {
    return await (await this.request("/api/me")).json();
  }

  pass(ms) {
    this.frameMs += ms;
    this.server.pass(ms);
  }

  async openGame(path) {
    const view = VIEWS[path.match(/\w+/)[0]];
    const session = new Session(view, propsIn(await (await this.request(path)).text()).setup, this);
    session.player.account.playsOn = true;
    session.player.open();
    session.phases.getReady();
    await session.tend();
    return new GameTab(this, view, session);
  }

  /** Opens any page that is no game, and answers with its player and what it says. */
  async openPage({ startsAfresh, summary } = {}) {
    const player = new PlayerSync(this, { now: this.server.site.arcade.now(), summary });
    if (startsAfresh) player.startAfresh();
    player.open();
    await player.tend();
    const text = () => textOf(renderToString(h(OutboxStatus, { player, tellsOfSaved: true })));
    return { player, text };
  }

  /** Sends one of the forms on /me, and opens the page that it leads to. */
  async sendForm(fields) {
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    const body = String(new URLSearchParams(fields));
    const answer = await this.request("/me", { method: "POST", headers, body });
    const html = await (await this.request(answer.headers.get("location") ?? "/me")).text();
    return await this.openPage(
      JSON.parse(html.match(/data-props="(.*?)"/)[1].replaceAll("&quot;", '"')),
    );
  }
}

class GameTab {
  constructor(device, view, session) {
    Object.assign(this, { device, view, session });
  }

  get phase() {
    return this.session.phases.phase.value;
  }

  /** The result, or else the ready screen. */
  get html() {
    const { view, session } = this;
    return renderToString(h(this.phase === "over" ? Result : Ready, { view, session }));
  }

  get text() {
    return textOf(this.html);
  }

  press(command) {
    this.session.onCommand(command);
  }

  /** Lets time pass between rounds, and whatever falls due happen. */
  async wait(ms = 0) {
    this.device.pass(ms);
    await this.session.tend();
    await this.session.tend();
  }

  /** The player comes back to this tab. */
  async focus() {
    this.session.ranked?.tickets.retryNow();
    await this.session.player.recheck();
    await this.wait();
  }

  /** Starts a round if none is under way, and presses `inputs` between frames until the result. */
  async play(inputs = [], frameMs = 100) {
    while (this.phase !== "playing") this.press("restart");
    const { device, session } = this;
    const startMs = device.frameMs;
    const presses = inputs.map(([tick, held]) => ({ ms: startMs + (tick + 0.5) * TICK_MS, held }));
    const moveTo = (ms) => device.pass(ms - device.frameMs);
    for (let frame = 1; this.phase === "playing"; frame++) {
      const ms = startMs + frame * frameMs;
      while (presses[0]?.ms < ms) {
        moveTo(presses[0].ms);
        session.controls.hold("keys", presses.shift().held);
      }
      moveTo(ms);
      session.frame(ms);
    }
    session.controls.releaseAll();
    await this.wait();
    return session.deal.value;
  }
}
