// What a server says once it is listening.

import { resolve } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { isFile } from "../../store/connection.ts";
import { EVERY_INTERFACE, localOrigin } from "../messages/network.ts";
import type { Site } from "./site.ts";

export function greeting({ config, networkOrigin }: Site, port: number): string {
  const { host, kvPath, backupFolder, publicUrl } = config;
  // The local address comes first. There the screen can stay awake, downloads work, and the cookie
  // survives a change of network address.
  const own = localOrigin(host, port);
  const kept = isFile(kvPath) ? ` and keeps its data in ${resolve(kvPath)}` : "";
  const lines = [`Slow Burn is at ${own}/${kept}`];
  if (backupFolder) lines.push(`It writes backups to ${resolve(backupFolder)}`);
  if (publicUrl) lines.push(`Links and QR codes give ${publicUrl}`);
  else if (networkOrigin) {
    if (own !== networkOrigin) lines.push("Use that address on this computer.");
    lines.push(
      `Others on this network can open ${networkOrigin}/ or scan this:`,
      qrText(`${networkOrigin}/`),
    );
  } else if (!EVERY_INTERFACE.includes(host)) {
    lines.push("Only this computer can open it. To let others in, start it with --lan.");
  } else if (!config.onDeploy) {
    lines.push("This computer's network address was not found. Is it on a network?");
  }
  return lines.join("\n");
}

/** A QR code as text. Its colours are set explicitly, since a terminal may be light or dark. */
function qrText(link: string): string {
  const lines = renderUnicodeCompact(link, { border: 2 }).split("\n");
  const isColoured = Deno.stdout.isTerminal() && !Deno.noColor;
  return lines.map((line) => isColoured ? `\x1b[97;40m${line}\x1b[0m` : line).join("\n");
}
