// Files that a page gives to its user, and takes from them.

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  // From a plain http address, Chrome holds back every download but a few kinds, such as these.
  link.download = isSecureContext || /\.(json|txt)$/.test(name) ? name : `${name}.txt`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A byte order mark decides the encoding, and without one it is UTF-8. */
export async function textIn(file: Blob): Promise<string | undefined> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  return typeof reader.result === "string" ? reader.result : undefined;
}
