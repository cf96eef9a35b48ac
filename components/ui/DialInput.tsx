import type { JSX } from "preact";
import type { Dial } from "../../game/dials.ts";
import { UNTRANSLATED } from "./Line.tsx";

interface DialInputProps {
  dial: Dial;
  value: number;
  /** What to write for the value, in place of its number. */
  shown?: string;
  onTurn(value: number): void;
}

export function DialInput({ dial, value, shown, onTurn }: DialInputProps): JSX.Element {
  const { id, label, unit = "", choices, min, max, step } = dial;
  const onInput = (event: Event) => onTurn(Number((event.target as HTMLInputElement).value));
  return (
    <label>
      {label}{" "}
      {!choices && <b {...UNTRANSLATED}>{shown ?? `${Number(value.toFixed(3))} ${unit}`}</b>}
      {choices
        ? (
          <select name={id} value={value} onInput={onInput}>
            {choices.map((choice, i) => <option key={i} value={i}>{choice}</option>)}
          </select>
        )
        : <input type="range" name={id} {...{ min, max, step, value, onInput }} />}
    </label>
  );
}
