import type { JSX } from "preact";

/** A QR code that the server has worked out, so that no page ships the encoder. */
export interface QrCode {
  size: number;
  path: string;
}

export function Qr({ code: { size, path }, label }: { code: QrCode; label: string }): JSX.Element {
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} stroke="#000" />
    </svg>
  );
}
