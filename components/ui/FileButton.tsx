import type { JSX } from "preact";

export function FileButton({ onFile }: { onFile(file: File): Promise<void> }): JSX.Element {
  const choose = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) await onFile(input.files[0]);
    // Clear the input, or the same file could not be chosen twice.
    input.value = "";
  };
  return (
    <label class="button">
      Open a file <input class="unseen" type="file" onChange={choose} />
    </label>
  );
}
