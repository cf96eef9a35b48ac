import type { JSX } from "preact";
import type { Threat } from "../../../game/firebreak/outlook.ts";
import { type FirebreakState, isMarked, type Outbreak } from "../../../game/firebreak/state.ts";
import { distanceSquared, nearest, type Point, pointOf } from "../../../game/forest/board.ts";
import { Blaze } from "../forest/Blaze.tsx";
import { Camera, MinimapGround, Pointer } from "../forest/Camera.tsx";
import { COLOURS, SAND, shapeAt, SUMMER } from "../forest/cells.ts";
import { GhostHero, HeroLayer } from "../forest/Hero.tsx";
import { Stamps } from "../forest/Stamps.tsx";
import { Terrain } from "../forest/Terrain.tsx";
import { Layer } from "../Layer.tsx";
import type { SceneProps } from "../view.ts";
import { Homes } from "./Homes.tsx";
import { Cheer, Gaps, GhostTrail, Pens, Trail } from "./Lines.tsx";
import { Heading, Marks, WARNING, WindSock } from "./Warnings.tsx";
import { watch } from "./watch.ts";

/** With more ghosts than this, their trails would hide the player's. */
const MAX_GHOST_TRAILS = 3;
/** Embers can start dozens of fires. The minimap has them all, and the nearest get an arrow. */
const MAX_POINTERS = 4;

export function FirebreakScene(props: SceneProps<FirebreakState>): JSX.Element {
  const { state, time, close } = props;
  const marks = state.outbreaks.filter((outbreak) => isMarked(outbreak, state.tick));
  const dots = shapeAt(marks.map(({ cell }) => cell), () => "h0");
  const minimap = (
    <>
      <MinimapGround board={state.board} />
      <Layer shows={[state.board, state.cleared, dots]}>
        <use href="#trail" stroke={SAND} />
        <path d={dots} stroke={WARNING} stroke-width="8" stroke-linecap="round" />
      </Layer>
    </>
  );
  return (
    <Camera
      hero={state.hero}
      time={time}
      close={close}
      minimap={minimap}
      corner={<WindSock state={state} />}
    >
      <Layers {...props} />
      {props.children}
    </Camera>
  );
}

export function Layers(
  { state, time, ghosts, close }: Omit<SceneProps<FirebreakState>, "size">,
): JSX.Element {
  const { board, hero } = state;
  const { threats, loose, gaps, closings } = watch(state);
  return (
    <>
      <Layer shows={[board]}>
        <Terrain board={board} season={SUMMER} />
      </Layer>
      <Heading state={state} loose={loose} />
      <Pens threats={threats} />
      <Blaze forest={state} time={time} close={close} />
      {ghosts.length <= MAX_GHOST_TRAILS &&
        ghosts.map((ghost, i) => <GhostTrail key={i} state={ghost} />)}
      <Trail state={state} />
      <Homes state={state} />
      <Stamps stamps={state.stamps} time={time} />
      <Marks state={state} threats={threats} time={time} />
      <Gaps cells={gaps} time={time} />
      {!close && <WindSock state={state} />}
      {ghosts.map((ghost, i) => <GhostHero key={i} hero={ghost.hero} time={time} />)}
      {close && nearestOf(loose, pointOf(hero.cell)).map(({ outbreak, cell }) => (
        <Pointer
          key={`${outbreak.startsAt} ${outbreak.cell}`}
          hero={hero}
          time={time}
          cell={cell}
          colour={isMarked(outbreak, state.tick) ? WARNING : COLOURS.fire}
        />
      ))}
      <HeroLayer hero={hero} time={time} />
      <Cheer closing={closings.at(-1)} time={time} near={close ? hero : undefined} />
    </>
  );
}

function nearestOf(loose: Threat[], here: Point): { outbreak: Outbreak; cell: number }[] {
  return loose.map(({ outbreak, sources }) => ({ outbreak, cell: nearest(sources, here) }))
    .sort((a, b) => distanceSquared(a.cell, here) - distanceSquared(b.cell, here))
    .slice(0, MAX_POINTERS);
}
