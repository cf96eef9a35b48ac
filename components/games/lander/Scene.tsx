import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isLean } from "../../../client/play/lean.ts";
import type { LanderState } from "../../../game/lander/rules.ts";
import { WORLD_HEIGHT } from "../../../game/lander/terrain.ts";
import { useFrames, writeData } from "../frames.ts";
import { beatOf, Layer, Mover, SIDE } from "../Layer.tsx";
import type { SceneProps } from "../view.ts";
import { Backdrop } from "./Backdrop.tsx";
import { lensFor, METRE, onStage, type Place, seen, shipAt, sightings } from "./camera.ts";
import { Forecast, Gauge, HighMarker, speedText } from "./Guides.tsx";
import { placeLabels } from "./labels.ts";
import { Land } from "./Land.tsx";
import { Minimap } from "./Minimap.tsx";
import { MissionParts } from "./MissionParts.tsx";
import { Pad } from "./Pad.tsx";
import { Debris, Dust, hasCrashed, Ship } from "./Ship.tsx";
import { Sighted } from "./Sighted.tsx";
import { Wind } from "./Wind.tsx";
import { worldNamed } from "./worlds.ts";

export function LanderScene(props: SceneProps<LanderState>): JSX.Element {
  const { state } = props;
  const scene = useRef<HTMLDivElement>(null);
  // The ship's data-x and data-y are updated on every frame, without drawing it again.
  let ship: SVGElement | undefined;
  useFrames(() => {
    ship ??= scene.current!.querySelector<SVGElement>("[data-ship]")!;
    writeData(ship, [state.ship.x.toFixed(2), state.ship.y.toFixed(2)]);
  });
  return (
    <div ref={scene} class={hasCrashed(state) ? "scene shake" : "scene"} aria-hidden="true">
      <div class="world">
        <Layers {...props} />
        {props.children}
      </div>
    </div>
  );
}

export function Layers(
  { state, time, ghosts, size }: Omit<SceneProps<LanderState>, "close">,
): JSX.Element {
  const { ship, ground, touched, physics, mission } = state;
  const world = worldNamed(state.world);
  const lens = lensFor(state, size);
  const camera = lens(time);
  const [x, y] = shipAt(state, time);
  const beat = beatOf(time);
  const labelsAt = (time: number) => placeLabels(lens(time), shipAt(state, time));
  const { highMarker } = labelsAt(time);
  const shot = { time, lens };
  // Whole metres, so that the forecast's rounded dots stay where they are.
  const from: Place = [Math.round(ship.x), Math.round(ship.y)];
  return (
    <>
      <Layer at={[SIDE / 2, SIDE]} scale={METRE} shows={[world]}>
        <Backdrop world={world} />
      </Layer>
      {physics.wind !== 0 && !isLean.value && <Wind state={state} {...shot} />}
      <Mover
        time={time}
        moves={(time) => ({ at: onStage(lens(time), 0, 0), scale: lens(time).scale })}
        shows={[ground]}
      >
        <Land state={state} world={world} />
      </Mover>
      <Pad state={state} {...shot} />
      {mission && <MissionParts {...{ state, mission }} {...shot} />}
      {!touched && !mission?.restTicks && (
        <Mover
          time={time}
          moves={seen(lens, () => from)}
          shows={[state, beat, ...from]}
        >
          <Forecast state={state} from={from} />
        </Mover>
      )}
      {ghosts.map((ghost, i) => (
        <Sighted
          key={i}
          {...shot}
          where={(time) => shipAt(ghost, time)}
          opacity={0.4}
          shows={[ghost.ship.thrusters, ghost.touched]}
        >
          <g data-ghost>
            <Ship state={ghost} beat={0} />
          </g>
        </Sighted>
      ))}
      {sightings(camera, x).map((_, i) => (
        <Mover
          key={i}
          time={time}
          moves={seen(lens, (time) => shipAt(state, time), i)}
          shows={[state, ship.thrusters, touched ? time : ship.thrusters && beat]}
        >
          {!isLean.value && <Dust state={state} time={time} />}
          <g data-ship={i === 0 || undefined}>
            {hasCrashed(state)
              ? <Debris state={state} time={time} />
              : <Ship state={state} beat={beat} />}
          </g>
        </Mover>
      ))}
      <Minimap state={state} camera={camera} ship={[x, y]} />
      {highMarker && (
        <Mover
          time={time}
          moves={(time) => ({ at: labelsAt(time).highMarker ?? highMarker })}
          shows={[beat, camera.em]}
        >
          <HighMarker height={Math.max(y - WORLD_HEIGHT, 0)} em={camera.em} />
        </Mover>
      )}
      <Mover
        time={time}
        moves={(time) => ({ at: labelsAt(time).gauge })}
        shows={[state, beat, speedText(state), camera.em]}
      >
        <Gauge state={state} em={camera.em} />
      </Mover>
    </>
  );
}
