import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Lab } from "../../client/lab/lab.ts";
import { switchLanguage } from "../../client/lab/opening.ts";
import type { SetTask } from "../../client/lab/set-tasks.ts";
import { spellIn } from "../../client/pilot/language.ts";
import { roomPages } from "../../protocol/paths.ts";
import { LANGUAGE_IDS, type LanguageId, LANGUAGES } from "../../protocol/pilots.ts";
import { PRIVACY_NOTICE } from "../../protocol/teaching.ts";
import type { View } from "../games/view.ts";
import { Line } from "../ui/Line.tsx";
import { Prose } from "./Prose.tsx";

export function TaskCard({ lab, view }: { lab: Lab; view: View }): JSX.Element {
  const { id, lesson, set } = lab.task.value;
  const isOwnWords = !!set && !set.lesson;
  const tasks = lab.tasks.value;
  const switchTo = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    switchLanguage(lab, list.value as LanguageId);
    // Back may bring this page again, still in its own language.
    list.value = lab.language.id;
  };
  return (
    <section class="card task" aria-label="Task">
      <div class="choices">
        <select
          aria-label="What Run plays"
          value={id}
          onInput={({ currentTarget }) => lab.choose(currentTarget.value)}
        >
          {[...new Set(tasks.map(({ group }) => group))].map((group) => (
            <optgroup key={group} label={group}>
              {tasks.filter((task) =>
                task.group === group
              ).map((task) => (
                <option key={task.id} value={task.id}>
                  {[task.label, lab.hasPassed(task) && "✓", task.set?.comment && "(has a comment)"]
                    .filter(Boolean).join(" ")}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <select
          aria-label="Language"
          disabled={!!set?.language}
          value={lab.language.id}
          onChange={switchTo}
        >
          {LANGUAGE_IDS.map((id) => <option key={id} value={id}>{LANGUAGES[id].title}</option>)}
        </select>
        {!!lesson?.hints.length && (
          <button type="button" onClick={() => lab.openHints(1)}>Show a hint</button>
        )}
      </div>
      <p key={lesson?.task} class="wraps">
        <Prose
          text={!lesson ? view.aim : isOwnWords ? lesson.task : spellIn(lab.language, lesson.task)}
        />
      </p>
      {set && <FromTheHost lab={lab} set={set} />}
    </section>
  );
}

function FromTheHost(
  { lab: { setTasks, work, panel }, set }: { lab: Lab; set: SetTask },
): JSX.Element {
  const { comment, room } = set;
  const isAsking = setTasks.isAskingForHelp(set);
  // Later typing leaves work unsent again, but not the request.
  const wasSent = useRef(false);
  wasSent.current = isAsking && (wasSent.current || work.whereabouts === "server");
  return (
    <>
      {[comment, room.comment].map((text) =>
        text && (
          <p key={text} class="notice pending wraps">
            <b>Your teacher says:</b> <bdi>{text}</bdi>
          </p>
        )
      )}
      {setTasks.isRefuted(set) && (
        <p class="notice">
          Your code did not pass when your teacher’s computer ran it. Press Run to try again.
        </p>
      )}
      {room.hasTournament && panel.value !== "Hand in" && (
        <button
          type="button"
          onClick={() => panel.value = "Hand in"}
        >
          A tournament is open: hand in your code
        </button>
      )}
      <div class="of-class">
        <small class="dim">
          <a
            href={room.isHost
              ? roomPages.class(room.code, { tab: "tasks" })
              : roomPages.play(room.code)}
          >
            <bdi>{room.title}</bdi>
          </a>. {room.isHost ? "You are trying it as a pupil would." : PRIVACY_NOTICE}
        </small>
        {!room.isHost && (
          <button
            type="button"
            aria-pressed={isAsking}
            onClick={() => setTasks.askForHelp(set, !isAsking)}
          >
            <Line as="span">
              {!isAsking ? "Ask for help" : wasSent.current ? "Help is asked for" : "Asking…"}
            </Line>
          </button>
        )}
      </div>
    </>
  );
}
