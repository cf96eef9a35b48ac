import type { Buttons, Game, GameState, Outcome, Round } from "./game.ts";

/** The buttons held from each tick on. Ticks count from 0 and rise. */
export type Inputs = [tick: number, buttons: Buttons][];

/** Chooses the buttons for the next tick: a recording, a bot or a person. */
export type Pilot<State extends GameState = GameState> = (state: State) => Buttons;

/** A round that is being played, and its inputs so far. */
export interface Play<State extends GameState = GameState> {
  game: Game<State>;
  state: State;
  /** Each change of the game's own buttons, and nothing else. So equal runs have equal inputs. */
  inputs: Inputs;
  outcome?: Outcome;
}

/** Starts a round, for `advance` to play. */
export function begin<State extends GameState>(game: Game<State>, round: Round): Play<State> {
  const { mode, seed, settings, level } = round;
  return { game, state: game.start(mode, seed, settings, level), inputs: [] };
}

/** Takes one step and records it. A finished round stays as it is. */
export function advance<State extends GameState>(play: Play<State>, pilot: Pilot<State>): void {
  if (play.outcome) return;
  const { game, state, inputs } = play;
  const buttons = pilot(state) & game.buttons;
  if (buttons !== (inputs.at(-1)?.[1] ?? 0)) inputs.push([state.tick, buttons]);
  game.step(state, buttons);
  play.outcome = game.outcome(state);
}

/** A pilot that presses what was recorded. It only goes forwards. */
export function recording(inputs: Inputs): Pilot {
  let next = 0;
  let held = 0;
  return ({ tick }) => {
    while (next < inputs.length && inputs[next][0] <= tick) held = inputs[next++][1];
    return held;
  };
}

/** Plays a whole round with a pilot. */
export function playOut<State extends GameState>(
  game: Game<State>,
  round: Round,
  pilot: Pilot<State>,
): Required<Play<State>> {
  const play = begin(game, round);
  while (!play.outcome) advance(play, pilot);
  return { ...play, outcome: play.outcome };
}

/** Plays a whole round from its recorded inputs. */
export function replay<State extends GameState>(
  game: Game<State>,
  round: Round,
  inputs: Inputs,
): Required<Play<State>> {
  return playOut(game, round, recording(inputs));
}

/** Replays a run, and returns what `measure` gives on each tick, from the start to the end. */
export function trace<State extends GameState, Sample>(
  game: Game<State>,
  round: Round,
  inputs: Inputs,
  measure: (state: State) => Sample,
): Sample[] {
  const samples: Sample[] = [];
  const pilot = recording(inputs);
  const { state } = playOut(game, round, (state) => {
    samples.push(measure(state));
    return pilot(state);
  });
  return [...samples, measure(state)];
}
