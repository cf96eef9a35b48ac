import type { JSX } from "preact";
import { timeText } from "../../protocol/calendar.ts";
import { adminPages } from "../../protocol/paths.ts";
import { sizeText } from "../ui/format.ts";

export interface HealthProps {
  /** The database's estimated size, which is what `maxBytes` limits. */
  bytes: number;
  maxBytes?: number;
  /** The server's automatic backups. Absent if it writes none. */
  own?: { latest?: { path: string; at: number; bytes: number } };
  downloadedAt?: number;
  jobs: string[];
  /** The problems that need attention, each with its fix. */
  faults: string[];
}

export function Health(
  { bytes, maxBytes, own, downloadedAt, jobs, faults }: HealthProps,
): JSX.Element {
  const latest = own?.latest;
  return (
    <section class="card health">
      <div class="heading">
        <h2>Health</h2>
        <a class="button" href={adminPages.backup}>Download a backup</a>
      </div>
      {faults.map((fault) => <p key={fault} class="notice">{fault}</p>)}
      <dl>
        <dt>Size</dt>
        <dd>About {sizeText(bytes)}{maxBytes && `, of the ${sizeText(maxBytes)} allowed`}</dd>
        <dt>Last backup</dt>
        <dd>
          {latest && `${timeText(latest.at)}, ${sizeText(latest.bytes)}, in ${latest.path}. `}
          {own
            ? `${latest ? "" : "None yet. "}A new one is written during play, and at each stop.`
            : "This server writes none by itself."}
        </dd>
        <dt>Last download</dt>
        <dd>
          {downloadedAt ? timeText(downloadedAt) : "Never"}. A backup holds the site’s secrets, so
          keep it private.
        </dd>
        <dt>Unfinished jobs</dt>
        <dd>{jobs.length > 0 ? `${jobs.join(" ")} They are tried every ten minutes.` : "None"}</dd>
      </dl>
    </section>
  );
}
