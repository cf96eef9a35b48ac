// The address that other devices should be given.

import type { DoorObstacle } from "../../protocol/rooms.ts";
import type { Context } from "./context.ts";
import { isMisaddressed } from "./proxy.ts";
import { originOf } from "./sender.ts";

export const EVERY_INTERFACE = ["0.0.0.0", "::"];
const THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/;
/** Containers and virtual machines have networks of their own, which a phone is not on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|tun|utun|tailscale)/i;

export function localOrigin(host: string, port: number): string {
  if (EVERY_INTERFACE.includes(host)) return `http://127.0.0.1:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** It is undefined on loopback, or without the permission to look at the machine's interfaces. */
export function networkOrigin(host: string, port: number): string | undefined {
  if (!EVERY_INTERFACE.includes(host)) {
    return THIS_MACHINE.test(host) ? undefined : localOrigin(host, port);
  }
  const { state } = Deno.permissions.querySync({ name: "sys", kind: "networkInterfaces" });
  const [found] = (state === "granted" ? Deno.networkInterfaces() : [])
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .sort((a, b) => Number(VIRTUAL.test(a.name)) - Number(VIRTUAL.test(b.name)));
  return found && localOrigin(found.address, port);
}

export interface SharedOrigin {
  origin: string;
  obstacle?: DoorObstacle;
}

/** PUBLIC_URL, or else the address that this request came by, unless that means "this machine". */
export function sharedOrigin(ctx: Context): SharedOrigin {
  const { config, networkOrigin } = ctx.state.site;
  const origin = originOf(ctx);
  if (isMisaddressed(ctx)) return { origin, obstacle: "proxy" };
  if (config.publicUrl || !THIS_MACHINE.test(URL.parse(origin)?.hostname ?? "")) return { origin };
  if (networkOrigin) return { origin: networkOrigin };
  return { origin, obstacle: EVERY_INTERFACE.includes(config.host) ? "unknown" : "loopback" };
}
