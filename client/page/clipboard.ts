/** Returns whether the text was copied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http has no clipboard object.
    return copyTheOldWay(text);
  }
}

function copyTheOldWay(text: string): boolean {
  document.oncopy = (event) => {
    event.clipboardData!.setData("text/plain", text);
    event.preventDefault();
  };
  const copied = document.execCommand("copy");
  document.oncopy = null;
  return copied;
}
