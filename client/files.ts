// Downloading a file, and reading one that the user has chosen.

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  // Over plain http, Chrome blocks all downloads but a few kinds, such as .json and .txt.
  link.download = isSecureContext || /\.(json|txt)$/.test(name) ? name : `${name}.txt`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Reads a file as text. A byte order mark decides the encoding, and without one it is UTF-8. */
export async function textIn(file: Blob): Promise<string | undefined> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  return typeof reader.result === "string" ? reader.result : undefined;
}
