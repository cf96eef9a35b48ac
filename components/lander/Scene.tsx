import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isLean } from "../../client/play/lean.ts";
import { type LanderState } from "../../game/lander/rules.ts";
import { WORLD_HEIGHT, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import { useFrames, writeData, writeText } from "../frames.ts";
import { beatOf, Layer, Mover, SIDE } from "../Layer.tsx";
import type { SceneProps } from "../view.ts";
import { Backdrop } from "./Backdrop.tsx";
import { type Lens, lensFor, METRE, onStage, seen, shipAt, sightings } from "./camera.ts";
import { Forecast, Gauge, HighMarker, isTooFast, speedText } from "./Guides.tsx";
import { placeLabels } from "./labels.ts";
import { Beacons, Land } from "./Land.tsx";
import { MissionParts } from "./MissionParts.tsx";
import { Overview } from "./Overview.tsx";
import { Debris, Dust, hasCrashed, Ship } from "./Ship.tsx";
import { Wind } from "./Wind.tsx";
import { worldNamed } from "./worlds.ts";

export function LanderScene(props: SceneProps<LanderState>): JSX.Element {
  const { state } = props;
  const scene = useRef<HTMLDivElement>(null);
  // These are exact on every frame, though their pictures are not drawn again for it.
  let parts: NodeListOf<SVGElement> | undefined;
  useFrames(() => {
    const [ship, speed] = parts ??= scene.current!.querySelectorAll("[data-ship], [data-speed]");
    writeData(ship, [state.ship.x.toFixed(2), state.ship.y.toFixed(2)]);
    writeText(speed.firstChild as Text, speedText(state));
  });
  return (
    <div ref={scene} class={hasCrashed(state) ? "scene shake" : "scene"} aria-hidden="true">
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
  const lens = lensFor(state, size);
  const camera = lens(time);
  const [x, y] = shipAt(state, time);
  const beat = beatOf(time);
  const labelsAt = (time: number) => placeLabels(lens(time), shipAt(state, time));
  const { highMarker } = labelsAt(time);
  // The forecast is drawn in the world's metres, on the turn of the cylinder that the ship is on.
  const onShipsTurn = (time: number) => {
    const camera = lens(time);
    return { at: onStage(camera, sightings(camera, x)[0] - x, 0), scale: camera.scale };
  };
  return (
    <>
      <Layer at={[SIDE / 2, SIDE]} scale={METRE} shows={[world]}>
        <Backdrop world={world} />
      </Layer>
      {physics.wind !== 0 && !isLean.value && (
        <Wind physics={physics} time={time} width={2 * camera.reach * camera.scale} />
      )}
      <Mover
        time={time}
        moves={(time) => ({ at: onStage(lens(time), 0, 0), scale: lens(time).scale })}
        shows={[ground]}
      >
        <Land state={state} world={world} />
      </Mover>
      {mission && <MissionParts {...{ state, mission, time, lens }} />}
      <Mover
        time={time}
        moves={seen(lens, () => [pad.x, pad.y])}
        opacity={time % 90 < 55 ? 1 : 0.45}
        class="flicker"
        shows={[pad.width]}
      >
        <Beacons pad={pad} />
      </Mover>
      {!touched && !mission?.restTicks && (
        <Mover time={time} moves={onShipsTurn} shows={[state, beat, x < WORLD_WIDTH / 2]}>
          <Forecast state={state} />
        </Mover>
      )}
      {ghosts.map((ghost, i) => <GhostShip key={i} {...{ ghost, time, lens }} />)}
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
      <Overview state={state} camera={camera} ship={[x, y]} />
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
        shows={[state, beat, touched, isTooFast(state), camera.em]}
      >
        <Gauge state={state} em={camera.em} />
      </Mover>
    </>
  );
}

function GhostShip(
  { ghost, time, lens }: { ghost: LanderState; time: number; lens: Lens },
): JSX.Element {
  return (
    <>
      {sightings(lens(time), ghost.ship.x).map((_, i) => (
        <Mover
          key={i}
          time={time}
          moves={seen(lens, (time) => shipAt(ghost, time), i)}
          opacity={0.4}
          shows={[ghost.ship.thrusters, ghost.touched]}
        >
          <g data-ghost>
            <Ship state={ghost} beat={0} />
          </g>
        </Mover>
      ))}
    </>
  );
}
