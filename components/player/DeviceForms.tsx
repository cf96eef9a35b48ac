import type { JSX } from "preact";
import { pages } from "../../protocol/paths.ts";
import type { DeviceList } from "../../protocol/responses.ts";
import { CodeInput } from "../ui/CodeInput.tsx";
import { UNTRANSLATED } from "../ui/Line.tsx";
import { Qr, type QrCode } from "../ui/Qr.tsx";

/** A link code or recovery key that has just been made. It is shown only once. */
export type NewSecret =
  | { code: string; address: string; qr: QrCode; isLocal: boolean; key?: never }
  | { key: string };

export function NewSecretCard({ fresh }: { fresh: NewSecret }): JSX.Element {
  if (fresh.key !== undefined) {
    return (
      <section class="card fresh">
        <h2>Your recovery key</h2>
        <p class="pass link" data-recovery-key {...UNTRANSLATED}>{fresh.key}</p>
        <p>
          Write it down or save it now: it is not shown again. Whoever types it under “You” on this
          site becomes you. Any earlier key has stopped working.
        </p>
      </section>
    );
  }
  return (
    <section class="card fresh">
      <h2>Link another device</h2>
      {fresh.isLocal && (
        <p class="notice pending">
          Other devices cannot reach this address. Type the code on their Link page.
        </p>
      )}
      <div class="door">
        <Qr code={fresh.qr} label="QR code of the link" />
        <div class="stack">
          <p>
            Scan this on the other device, or type the code at <b>{fresh.address}</b>
          </p>
          <p class="pass link" {...UNTRANSLATED}>{fresh.code}</p>
          <p class="dim">It works once, within ten minutes. Show it to nobody else.</p>
        </div>
      </div>
    </section>
  );
}

/**
 * The form for a link code or recovery key. With `readsLink`, it submits the code in the URL by
 * itself, which only leads to a request to confirm.
 */
export function CodeForm(
  { code, stamp, readsLink }: { code?: string; stamp: string; readsLink?: boolean },
): JSX.Element {
  const marks = readsLink && { "data-secret": "code", "data-only-asks": true };
  return (
    <form class="row fields" method="post" action={pages.link()} data-if-banned {...marks}>
      <input type="hidden" name="stamp" value={stamp} />
      <CodeInput label="Card, link code or recovery key" value={code} />
      <button type="submit">Use it</button>
    </form>
  );
}

export function DevicesCard(
  { devices, hasRecoveryKey, hasAnything, stamp }: DeviceList & {
    hasAnything: boolean;
    stamp: string;
  },
): JSX.Element {
  const isLastWayIn = hasAnything && devices.length === 1 && !hasRecoveryKey;
  return (
    <section class="card" aria-labelledby="devices">
      <h2 id="devices">Your devices</h2>
      <ul class="roster">
        {devices.map(({ device, label, since, current, knowsKey }) => (
          <li key={device}>
            <div>
              {label}{" "}
              <small class="dim">{current ? "this one" : `since ${since?.slice(0, 10)}`}</small>
              {knowsKey && !current && (
                <p class="dim">It has seen your recovery key, so cutting it off ends the key.</p>
              )}
            </div>
            <form class="row" method="post" action={pages.me()} data-if-banned>
              {current && isLastWayIn && (
                <label>
                  <input type="checkbox" required />{" "}
                  I have no key, and give up my scores, rooms and work
                </label>
              )}
              {knowsKey && !current && (
                <label>
                  <input type="checkbox" name="keep-key" /> Keep my key: nobody else has that device
                </label>
              )}
              <button
                type="submit"
                name="cut-off"
                value={device}
                data-leaves-player={current || undefined}
              >
                {current ? "Sign out" : "Cut off"}
              </button>
            </form>
          </li>
        ))}
      </ul>
      <form class="row" method="post" action={pages.me()}>
        <input type="hidden" name="stamp" value={stamp} />
        <button type="submit" name="make" value="link">Link another device</button>
        <button type="submit" name="make" value="recovery">
          {hasRecoveryKey ? "Replace my recovery key" : "Get a recovery key"}
        </button>
      </form>
      <p class="dim">
        A recovery key brings your scores back if this browser loses its cookie. If you have a card
        from a room that you are no longer in, a new key ends that card.
      </p>
      <CodeForm stamp={stamp} />
    </section>
  );
}
