import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export type Option = [value: string, text: string];

interface ChoiceProps {
  label: string;
  name: string;
  options: Option[];
  initial?: string;
}

export function Choice({ label, name, options, initial }: ChoiceProps): JSX.Element {
  const list = useRef<HTMLSelectElement>(null);
  // Fresh draws an island again over the server's markup, which drops what was selected there.
  useLayoutEffect(() => {
    const first = options.findIndex(([value]) => value === initial);
    if (first > 0 && list.current!.selectedIndex === 0) list.current!.selectedIndex = first;
  }, []);
  return (
    <label>
      {label}
      <select ref={list} name={name}>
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
