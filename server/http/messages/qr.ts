import { encode } from "uqr";
import type { QrCode } from "../../../components/ui/Qr.tsx";

export function qrOf(text: string): QrCode {
  const { size, data } = encode(text, { ecc: "M", border: 3 });
  const strokes = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join("").matchAll(/1+/g),
      (run) => `M${run.index} ${y}.5h${run[0].length}`,
    )
  );
  return { size, path: strokes.join("") };
}
