import type { JSX } from "preact";
import type { Lab } from "../../client/lab/lab.ts";
import { switchLanguage } from "../../client/lab/opening.ts";
import { LANGUAGES } from "../../protocol/pilots.ts";
import { Line } from "../ui/Line.tsx";
import { Prose } from "./Prose.tsx";

interface AdviceProps {
  lab: Lab;
  advice: NonNullable<Lab["advice"]["value"]>;
  goToLine(): void;
}

/** What to do comes first. An error's own words are under it, since a beginner cannot use them. */
export function AdviceNotice(props: AdviceProps): JSX.Element {
  const { line, hint, text } = props.advice;
  const action = actionFor(props);
  return (
    <div class={`notice advice ${text ? "" : "pending"}`} data-fault={text && ""} data-advice>
      <div>
        <p key={`${line} ${hint ?? text}`}>
          {line && <b>{`Line ${line}. `}</b>}
          {hint ? <Prose text={hint} /> : text}
        </p>
        {hint && text && <Line as="small">{text}</Line>}
      </div>
      {action && (
        <button key={action.label} type="button" onClick={action.act}>{action.label}</button>
      )}
    </div>
  );
}

function actionFor(
  { lab, advice, goToLine }: AdviceProps,
): { label: string; act(): void } | undefined {
  const { mend, otherLanguage, text, line } = advice;
  if (otherLanguage) {
    return {
      label: `Switch to ${LANGUAGES[otherLanguage].title}`,
      act: () =>
        switchLanguage(lab, otherLanguage, advice.isMixed ? undefined : lab.book.source.value),
    };
  }
  if (!mend) return line ? { label: "Go to the line", act: goToLine } : undefined;
  return {
    label: text ? `${mend.label}, and run` : mend.label,
    act() {
      lab.book.type(mend.source);
      if (text) lab.run();
    },
  };
}
