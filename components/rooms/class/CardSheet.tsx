import type { JSX } from "preact";
import type { KnownClass } from "../../../client/rooms/class-list.ts";
import { apiPath } from "../../../protocol/paths.ts";
import type { Card } from "../../../protocol/rooms.ts";
import { UNTRANSLATED } from "../../ui/Line.tsx";
import { Qr, type QrCode } from "../../ui/Qr.tsx";

export interface CardSheetProps extends KnownClass {
  code: string;
  title: string;
  teaches: boolean;
  /** Where a card's code is typed. */
  address: string;
  /** Whether that address works only on this computer. */
  isLocal: boolean;
  cards: (Card & { qr: QrCode })[];
  /** The names of the members who have no card. */
  cardless: string[];
}

export function CardSheet(
  { code, title, address, isLocal, cards, cardless }: CardSheetProps,
): JSX.Element {
  return (
    <>
      <div class="stack unprinted">
        {cards.length > 0 && (
          <p class="dim">
            Whoever has a card can sign in as that pupil, so keep this page off the projector. To
            send the links instead,{" "}
            <a href={apiPath("GET /api/rooms/{code}/cards.csv", { code })} download>
              download them
            </a>.
          </p>
        )}
        {isLocal && cards.length > 0 && (
          <p class="notice pending">
            The address on these cards works only on this computer. The room’s page says why. Their
            codes work at any address of this site.
          </p>
        )}
        {cardless.length > 0 && (
          <p class="notice pending">
            These joined by themselves, and have a card only once they press “Get a card” on their
            page: <bdi>{cardless.join(", ")}</bdi>.
          </p>
        )}
      </div>
      <ul class="sign-in-cards" data-keeps-place>
        {cards.map(({ member, name, code, qr }) => (
          <li key={member} data-card={member}>
            <Qr code={qr} label={`QR code of the card of ${name}`} />
            <div>
              <b>
                <bdi {...UNTRANSLATED}>{name}</bdi>
              </b>
              <small>
                <bdi>{title}</bdi>
              </small>
              <p class="number" data-card-code {...UNTRANSLATED}>{code}</p>
              <small>Scan it, or type it at {address}</small>
              <details class="unprinted">
                <summary>Lost, or seen by someone?</summary>
                <form method="post">
                  <button type="submit" name="replace" value={code}>
                    Replace it, and sign its devices out
                  </button>
                </form>
              </details>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
