import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type FireState, flashing, marked } from "../../../game/fire/rules.ts";
import { cloudAt } from "../../../game/fire/weather.ts";
import { type Board as Grid, FIRE, type Point, pointOf, SIZE } from "../../../game/forest/board.ts";
import { Blaze, fireChanges } from "../forest/Blaze.tsx";
import { Camera, MinimapGround, Pointer } from "../forest/Camera.tsx";
import { COLOURS, middleOf } from "../forest/cells.ts";
import { GhostHero, HeroLayer } from "../forest/Hero.tsx";
import { Stamps } from "../forest/Stamps.tsx";
import { Terrain } from "../forest/Terrain.tsx";
import { Layer } from "../Layer.tsx";
import type { SceneProps } from "../view.ts";
import { Bolts, LIGHT, Marks, type Moment, OnTheMark, Overcast } from "./Sky.tsx";
import { Streak } from "./Streak.tsx";

export function FireScene(
  { state, time, ghosts, close, children }: SceneProps<FireState>,
): JSX.Element {
  const { storm, board } = state;
  const minimap = (
    <>
      <MinimapGround board={board} />
      {storm && (
        <Layer at={cloudAt(storm, time)}>
          <circle r={storm.radius} fill="none" stroke={LIGHT} />
        </Layer>
      )}
      {flashing(state).map(({ cell }) => (
        <Layer key={cell} at={middleOf(cell)}>
          <circle r="7" fill="none" stroke={LIGHT} stroke-width="2.5" />
        </Layer>
      ))}
    </>
  );
  return (
    <Camera
      hero={state.hero}
      time={time}
      close={close}
      minimap={minimap}
      looks={storm ? "" : "open-sky"}
    >
      <Layers {...{ state, time, ghosts, close }} />
      <Streak state={state} time={time} />
      {children}
    </Camera>
  );
}

interface LayersProps extends Moment {
  ghosts: FireState[];
  close: boolean;
}

export function Layers({ state, time, ghosts, close }: LayersProps): JSX.Element {
  const { board, hero } = state;
  const fire = useMemo(
    () => state.burning > 0 ? nearestFire(board, pointOf(hero.cell)) : undefined,
    [...fireChanges(state), hero.cell],
  );
  const marks = marked(state);
  const isOnMark = marks.some(({ cell }) => cell === hero.cell);
  const target = fire ?? (isOnMark ? undefined : marks[0]?.cell);
  return (
    <>
      <Layer shows={[board]}>
        <Terrain board={board} />
      </Layer>
      <Overcast state={state} time={time} />
      <Blaze forest={state} time={time} close={close} />
      <Marks state={state} time={time} />
      <Stamps stamps={state.stamps} time={time} />
      {ghosts.map((ghost, i) => <GhostHero key={i} hero={ghost.hero} time={time} />)}
      {target !== undefined && (
        <Pointer
          hero={hero}
          time={time}
          cell={target}
          colour={fire === undefined ? LIGHT : COLOURS.fire}
        />
      )}
      <HeroLayer hero={hero} time={time} />
      {isOnMark && <OnTheMark state={state} time={time} />}
      <Bolts state={state} time={time} />
    </>
  );
}

/** Finds the nearest burning cell, row by row outwards until no further row could be nearer. */
function nearestFire(board: Grid, [x, y]: Point): number | undefined {
  let nearest: number | undefined;
  let least = Infinity;
  for (let away = 0; away < SIZE && away * away < least; away++) {
    for (const row of [y - away, y + away]) {
      if (row < 0) continue;
      const cells = board.subarray(row * SIZE, (row + 1) * SIZE);
      for (const column of [cells.indexOf(FIRE, x), cells.lastIndexOf(FIRE, x)]) {
        const distance = (column - x) ** 2 + away * away;
        if (column < 0 || distance >= least) continue;
        nearest = row * SIZE + column;
        least = distance;
      }
    }
  }
  return nearest;
}
