// Capitals and digits as strokes, like those of a vector arcade machine.

export const GLYPH = { width: 4, height: 6, gap: 2 };

/** Each stroke is a run of points, and each point two digits: across, and then down. */
const STROKES: Record<string, string> = {
  "A": "060110304146 0343",
  "B": "06003041423344453606 0333",
  "C": "4130100105163645",
  "D": "00304145360600",
  "E": "40000646 0333",
  "F": "400006 0333",
  "G": "41301001051636454323",
  "H": "0006 4046 0343",
  "I": "1030 2026 1636",
  "J": "4045361605",
  "K": "0006 401303 1346",
  "L": "000646",
  "M": "0600234046",
  "N": "06004640",
  "O": "103041453616050110",
  "P": "06003041423303",
  "Q": "103041453616050110 2446",
  "R": "06003041423303 2346",
  "S": "413010010213334445361605",
  "T": "0040 2026",
  "U": "000516364540",
  "V": "002640",
  "W": "0006234640",
  "X": "0046 4006",
  "Y": "002340 2326",
  "Z": "00400646",
  "0": "103041453616050110",
  "1": "112026 1636",
  "2": "01103041420646",
  "3": "01103041423323 334445361605",
  "4": "36300444",
  "5": "4000023243453606",
  "6": "3010010516364544331304",
  "7": "004016",
  "8": "103041423313020110 1304051636454433",
  "9": "1636454130100102133342",
  ".": "06",
  "/": "0640",
};

type Stroke = (readonly [across: number, down: number])[];

/** A character that has no strokes is a space. */
export function strokesOf(text: string): { strokes: Stroke[]; width: number } {
  const strokes: Stroke[] = [];
  let left = 0;
  for (const character of text.toUpperCase()) {
    for (const stroke of STROKES[character]?.split(" ") ?? []) {
      strokes.push(stroke.match(/../g)!.map(([across, down]) => [left + +across, +down]));
    }
    left += GLYPH.gap + (/[\w/]/.test(character) ? GLYPH.width : 0);
  }
  return { strokes, width: left - GLYPH.gap };
}
