import type { JSX } from "preact";

/** A field for a code that is copied by hand, which a phone must not correct or remember. */
export function CodeInput({ label, value }: { label: string; value?: string }): JSX.Element {
  return (
    <label>
      {label}
      <input
        name="code"
        type="text"
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={value}
      />
    </label>
  );
}
