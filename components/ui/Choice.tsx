import type { JSX } from "preact";

export type Option = [value: string, text: string];

interface ChoiceProps {
  label: string;
  name: string;
  options: Option[];
  initial?: string;
}

export function Choice({ label, name, options, initial }: ChoiceProps): JSX.Element {
  return (
    <label>
      {label}
      <select name={name}>
        {options.map(([value, text]) => (
          <option key={value} value={value} {...{ defaultSelected: value === initial }}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** What a form holds, by the names of its fields. */
export function fieldsOf(form: EventTarget | null): Record<string, string> {
  return Object.fromEntries(new FormData(form as HTMLFormElement)) as Record<string, string>;
}
