// The address that other devices should be given.

import type { AddressObstacle } from "../../../protocol/rooms.ts";
import type { Context } from "../context.ts";
import { isMisaddressed } from "../guards/proxy.ts";
import { originOf } from "../guards/sender.ts";

export const EVERY_INTERFACE = ["0.0.0.0", "::"];
const THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/;
/** Containers and virtual machines have networks of their own, which a phone is not on. */
const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|tun|utun|tailscale|wg|zt)|VirtualBox|VMware/i;
/** Windows may call such an adapter "Ethernet 2". These are VirtualBox's, VMware's and Hyper-V's. */
const VIRTUAL_MAC = /^(0[8a]:00:27|00:50:56|00:15:5d)/i;

export function localOrigin(host: string, port: number): string {
  if (EVERY_INTERFACE.includes(host)) return `http://127.0.0.1:${port}`;
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** The origin for other devices. Undefined on loopback, or if listing interfaces is denied. */
export function networkOrigin(host: string, port: number): string | undefined {
  if (!EVERY_INTERFACE.includes(host)) {
    return THIS_MACHINE.test(host) ? undefined : localOrigin(host, port);
  }
  const { state } = Deno.permissions.querySync({ name: "sys", kind: "networkInterfaces" });
  const address = addressForOthers(state === "granted" ? Deno.networkInterfaces() : []);
  return address && localOrigin(address, port);
}

/** Picks a LAN address. Virtual adapters come last, but a virtual machine may have no other. */
export function addressForOthers(adapters: Deno.NetworkInterfaceInfo[]): string | undefined {
  const usable = adapters
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address));
  const doubtOf = ({ name, mac, address }: Deno.NetworkInterfaceInfo) =>
    // A machine that hosts a virtual network takes that network's first address.
    VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) ? address.endsWith(".1") ? 2 : 1 : 0;
  return usable.sort((a, b) => doubtOf(a) - doubtOf(b))[0]?.address;
}

/** From a plain http address, Chrome holds back every download but a few kinds, such as .txt. */
export function savesOnlyText(ctx: Context): boolean {
  const { protocol, hostname } = URL.parse(originOf(ctx)) ?? ctx.url;
  return protocol === "http:" && !THIS_MACHINE.test(hostname);
}

export interface SharedOrigin {
  origin: string;
  obstacle?: AddressObstacle;
}

/** The origin for shared links: PUBLIC_URL, or the request's, or for localhost the LAN's. */
export function sharedOrigin(ctx: Context): SharedOrigin {
  const { config, networkOrigin } = ctx.state.site;
  const origin = originOf(ctx);
  if (isMisaddressed(ctx)) return { origin, obstacle: "proxy" };
  if (config.publicUrl || !THIS_MACHINE.test(URL.parse(origin)?.hostname ?? "")) return { origin };
  if (networkOrigin) return { origin: networkOrigin };
  return { origin, obstacle: EVERY_INTERFACE.includes(config.host) ? "unknown" : "loopback" };
}
