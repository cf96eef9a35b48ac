// A task of the host's own.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { browser } from "../../../client/browser.ts";
import { readNumber } from "../../../client/page/typed.ts";
import { gameOfHeat } from "../../../client/rooms/lookups.ts";
import { coursesOf } from "../../../game/course.ts";
import { lander } from "../../../game/lander/mod.ts";
import { levelIdOf, MEDALS, type Mode, readLevelId, sharedMode } from "../../../game/modes.ts";
import { findGame, GAMES } from "../../../game/registry.ts";
import { levelPages } from "../../../protocol/paths.ts";
import { LANGUAGE_IDS, type LanguageId, LANGUAGES } from "../../../protocol/pilots.ts";
import type { Goal, TaskView } from "../../../protocol/tasks.ts";
import { Choice, fieldsOf, type Option } from "../../ui/Choice.tsx";
import { LINK_ADVICE, SHARED_LEVEL } from "../desk/HeatForm.tsx";
import type { ClassParts } from "./class-parts.ts";

const LANDINGS = "landings";

export function LanguageChoice({ initial }: { initial?: LanguageId }): JSX.Element {
  const options = LANGUAGE_IDS.map((id): Option => [id, LANGUAGES[id].title]);
  return (
    <Choice
      label="Language"
      name="language"
      options={[["", "Pupil’s choice"], ...options]}
      initial={initial}
    />
  );
}

interface TaskFormProps extends ClassParts {
  /** The task that is being edited. */
  old?: TaskView;
  language?: LanguageId;
  done(): void;
}

/** What the form's fields hold at first. */
function fieldsFor({ game, mode, goal }: Partial<TaskView> = {}): Record<string, string> {
  const levelId = mode && levelIdOf(mode);
  return {
    game: game ?? lander.id,
    mode: levelId ? SHARED_LEVEL.mode : mode ?? "level-1",
    link: levelId ? location.origin + levelPages.level(levelId) : "",
    ...goal && "medal" in goal
      ? { goal: goal.medal, landings: "8", rounds: "10" }
      : { goal: LANDINGS, landings: `${goal?.landings ?? 8}`, rounds: `${goal?.rounds ?? 10}` },
  };
}

export function TaskForm({ watch, requests, old, language, done }: TaskFormProps): JSX.Element {
  const first = fieldsFor(old);
  const chosen = useSignal(first);
  const game = findGame(chosen.value.game)!;
  const grounds = [
    ...coursesOf(game).filter(({ level, seeding }) => level || seeding === "random"),
    SHARED_LEVEL,
  ];
  const goals: Option[] = [
    ...game === lander ? [[LANDINGS, "So many landings"] as Option] : [],
    ...MEDALS.map((medal): Option => [medal, `A ${medal} medal`]),
  ];
  const save = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const [typed, isTrial] = [fieldsOf(form), event.submitter?.hasAttribute("data-trial")];
    const levelId = readLevelId(typed.link ?? "");
    if (typed.mode === SHARED_LEVEL.mode && !levelId) return requests.refuse(LINK_ADVICE);
    const [landings, rounds] = [typed.landings, typed.rounds].map((text) => readNumber(text ?? ""));
    const mode = levelId ? sharedMode(levelId) : typed.mode as Mode;
    const { title, instructions, starter } = typed;
    const goal = (typed.goal === LANDINGS ? { landings, rounds } : { medal: typed.goal }) as Goal;
    const body = {
      title,
      instructions,
      starter,
      mode,
      goal,
      language: typed.language as LanguageId || null,
    };
    const { code } = watch;
    const task = old
      ? await requests.send(
        "PATCH /api/rooms/{code}/tasks/{task}",
        { code, task: old.task, body },
        "The task is changed.",
      )
      : await requests.send("POST /api/rooms/{code}/tasks", {
        code,
        body: {
          ...body,
          game: await gameOfHeat(browser, { game: game.id, mode }),
          stage: isTrial ? "hidden" : "today",
        },
      }, isTrial ? "It is hidden until you set it." : "It is set for today.");
    if (!task) return;
    if (isTrial) return browser.go(task.url);
    form.reset();
    chosen.value = first;
    await watch.refresh();
    done();
  };
  return (
    <form
      class="card"
      onSubmit={save}
      onChange={(event) => chosen.value = { ...first, ...fieldsOf(event.currentTarget) }}
    >
      <h2>{old ? "Edit your task" : "Set a task of your own"}</h2>
      <div class="row fields">
        <label>
          Title{" "}
          <input
            name="title"
            type="text"
            dir="auto"
            required
            autocomplete="off"
            defaultValue={old?.title}
          />
        </label>
        <LanguageChoice initial={old ? old.language : language} />
      </div>
      <label class="stack">
        Instructions
        <textarea name="instructions" rows={3} dir="auto" defaultValue={old?.instructions} />
      </label>
      <label class="stack">
        Starter code. Without it, they go on from their last task.
        <textarea
          name="starter"
          class="number"
          rows={4}
          spellcheck={false}
          defaultValue={old?.starter}
        />
      </label>
      <div class="row fields">
        {!old && (
          <Choice
            label="Game"
            name="game"
            options={GAMES.map(({ id, title }) => [id, title])}
            initial={first.game}
          />
        )}
        <Choice
          label="Ground"
          name="mode"
          options={grounds.map(({ mode, label }) => [mode, label])}
          initial={first.mode}
        />
        {chosen.value.mode === SHARED_LEVEL.mode && (
          <label>
            Its link{" "}
            <input name="link" type="text" required autocomplete="off" defaultValue={first.link} />
          </label>
        )}
        <Choice label="Goal" name="goal" options={goals} initial={first.goal} />
        {game === lander && chosen.value.goal === LANDINGS && (
          <>
            <label>
              Landings{" "}
              <input
                name="landings"
                type="text"
                inputmode="numeric"
                required
                defaultValue={first.landings}
              />
            </label>
            <label>
              Out of rounds{" "}
              <input
                name="rounds"
                type="text"
                inputmode="numeric"
                required
                defaultValue={first.rounds}
              />
            </label>
          </>
        )}
      </div>
      <div class="row">
        <button type="submit">{old ? "Save the task" : "Set the task"}</button>
        {old
          ? <button type="button" onClick={done}>Cancel</button>
          : <button type="submit" data-trial>Try it first</button>}
      </div>
    </form>
  );
}
