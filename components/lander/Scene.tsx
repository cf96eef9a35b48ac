import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type LanderState, outcome } from "../../game/lander/rules.ts";
import { WORLD_HEIGHT, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import { beatOf, Layer, SIDE } from "../Layer.tsx";
import type { SceneProps } from "../view.ts";
import { Backdrop } from "./Backdrop.tsx";
import { type Camera, cameraFor, METRE, onStage, shipAt, sightings } from "./camera.ts";
import { Forecast, Gauge, HighMarker, isTooFast } from "./Guides.tsx";
import { placeLabels } from "./labels.ts";
import { Beacons, Land } from "./Land.tsx";
import { MissionParts } from "./MissionParts.tsx";
import { Overview } from "./Overview.tsx";
import { Debris, Dust, Ship } from "./Ship.tsx";
import { Wind } from "./Wind.tsx";
import { worldNamed } from "./worlds.ts";

function hasCrashed(state: LanderState): boolean {
  return state.touched && !outcome(state)?.score;
}

export function LanderScene(props: SceneProps<LanderState>): JSX.Element {
  const { ship } = props.state;
  const scene = useRef<HTMLDivElement>(null);
  // These are exact on every frame, though the ship's picture is not drawn again for it.
  useLayoutEffect(() => {
    const { dataset } = scene.current!.querySelector<SVGElement>("[data-ship]")!;
    Object.assign(dataset, { x: ship.x.toFixed(2), y: ship.y.toFixed(2) });
  });
  return (
    <div ref={scene} class={hasCrashed(props.state) ? "scene shake" : "scene"} aria-hidden="true">
      <div class="world">
        <Layers {...props} />
      </div>
    </div>
  );
}

export function Layers(
  { state, time, ghosts, size }: Omit<SceneProps<LanderState>, "close">,
): JSX.Element {
  const { ship, ground, pad, touched, physics, mission } = state;
  const world = worldNamed(state.world);
  const [x, y] = shipAt(state, time);
  const camera = cameraFor(state, [x, y], size);
  const { scale, em } = camera;
  const at = (x: number, y: number) => onStage(camera, x, y);
  const places = sightings(camera, x);
  const crashed = hasCrashed(state);
  const beat = beatOf(time);
  // The turn of the cylinder that the ship is on, as the camera sees it.
  const turn = places[0] - x;
  const labels = placeLabels(camera, [x, y]);
  return (
    <>
      <Layer at={[SIDE / 2, SIDE]} scale={METRE} shows={[world]}>
        <Backdrop world={world} />
      </Layer>
      {physics.wind !== 0 && (
        <Wind
          physics={physics}
          time={time}
          width={2 * camera.reach * scale}
        />
      )}
      <Layer at={at(0, 0)} scale={scale} shows={[ground]}>
        <Land state={state} world={world} />
      </Layer>
      {mission && <MissionParts {...{ state, mission, time, camera }} />}
      <Layer
        at={at(sightings(camera, pad.x)[0], pad.y)}
        scale={scale}
        opacity={time % 90 < 55 ? 1 : 0.45}
        class="flicker"
        shows={[pad.width]}
      >
        <Beacons pad={pad} />
      </Layer>
      {!touched && !mission?.restTicks && (
        <Layer
          at={at(turn, 0)}
          scale={scale}
          shows={[state, beat, Math.round(turn), x < WORLD_WIDTH / 2]}
        >
          <Forecast state={state} />
        </Layer>
      )}
      {ghosts.map((ghost, i) => <GhostShip key={i} ghost={ghost} time={time} camera={camera} />)}
      {places.map((place, i) => (
        <Layer
          key={i}
          at={at(place, y)}
          scale={scale}
          shows={[state, ship.thrusters, touched ? time : ship.thrusters && beat]}
        >
          <Dust state={state} time={time} />
          <g data-ship={i === 0 || undefined}>
            {crashed ? <Debris state={state} time={time} /> : <Ship state={state} beat={beat} />}
          </g>
        </Layer>
      ))}
      <Overview state={state} camera={camera} ship={[x, y]} />
      {labels.highMarker && (
        <Layer at={labels.highMarker} shows={[beat, em]}>
          <HighMarker height={Math.max(y - WORLD_HEIGHT, 0)} em={em} />
        </Layer>
      )}
      <Layer at={labels.gauge} shows={[state, beat, touched, isTooFast(state), em]}>
        <Gauge state={state} em={em} />
      </Layer>
    </>
  );
}

function GhostShip(
  { ghost, time, camera }: { ghost: LanderState; time: number; camera: Camera },
): JSX.Element {
  const [x, y] = shipAt(ghost, time);
  return (
    <>
      {sightings(camera, x).map((place, i) => (
        <Layer
          key={i}
          at={onStage(camera, place, y)}
          scale={camera.scale}
          opacity={0.4}
          shows={[ghost.ship.thrusters, ghost.touched]}
        >
          <g data-ghost>
            <Ship state={ghost} beat={0} />
          </g>
        </Layer>
      ))}
    </>
  );
}
