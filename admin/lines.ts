function decoderFor(first: Uint8Array, fatal: boolean): TextDecoder {
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[first[0]] ?? "utf-8", { fatal });
}

/** The lines of a text file as editors save it: UTF-8 or UTF-16, any line ending, a BOM or none. */
export async function* linesOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let rest = "";
  for await (const chunk of bytes) {
    decoder ??= decoderFor(chunk, false);
    // A CR at the very end may be half of a CRLF.
    const lines = (rest + decoder.decode(chunk, { stream: true })).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop()!;
    yield* lines;
  }
  yield rest + (decoder?.decode() ?? "");
}

/** In a file that is, U+FFFD is a character that someone typed, and not the mark of a bad byte. */
export async function isWellEncoded(bytes: AsyncIterable<Uint8Array>): Promise<boolean> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of bytes) {
    decoder ??= decoderFor(chunk, true);
    try {
      decoder.decode(chunk, { stream: true });
    } catch {
      return false;
    }
  }
  return true;
}
