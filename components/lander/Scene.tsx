import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type LanderState, outcome } from "../../game/lander/rules.ts";
import { WORLD_HEIGHT, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import { beatOf, Layer, SIDE } from "../Layer.tsx";
import type { SceneProps } from "../view.ts";
import { cameraFor, METRE, onStage, shipAt, sightings } from "./camera.ts";
import { Forecast, Gauge, HighMarker, isTooFast } from "./Guides.tsx";
import { Backdrop, Beacons, Land } from "./Land.tsx";
import { Debris, Dust, Ship } from "./Ship.tsx";
import { Wind } from "./Wind.tsx";

function hasCrashed(state: LanderState): boolean {
  return state.touched && !outcome(state)?.score;
}

export function LanderScene(props: SceneProps<LanderState>): JSX.Element {
  const { ship } = props.state;
  const scene = useRef<HTMLDivElement>(null);
  // Exact on every frame, though the ship's picture is not drawn again for it.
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
  { state, time, ghost, size }: Omit<SceneProps<LanderState>, "close">,
): JSX.Element {
  const { ship, ground, pad, touched, physics } = state;
  const [x, y] = shipAt(state, time);
  const camera = cameraFor(state, [x, y], size);
  const { scale, em } = camera;
  const at = (x: number, y: number) => onStage(camera, x, y);
  const places = sightings(camera, x);
  const ghostAt = ghost && shipAt(ghost, time);
  const crashed = hasCrashed(state);
  const beat = beatOf(time);
  // The turn of the cylinder that the ship is on, as the camera sees it.
  const turn = places[0] - x;
  const flip = at(places[0], y)[0] + 5 * scale + 4 * em > SIDE / 2 + camera.reach * scale;
  return (
    <>
      <Layer at={[SIDE / 2, SIDE]} scale={METRE}>
        <Backdrop />
      </Layer>
      {physics.wind !== 0 && (
        <Wind
          physics={physics}
          time={time}
          width={2 * camera.reach * scale}
        />
      )}
      <Layer at={at(0, 0)} scale={scale} shows={[ground]}>
        <Land ground={ground} pad={pad} />
      </Layer>
      <Layer
        at={at(sightings(camera, pad.x)[0], pad.y)}
        scale={scale}
        opacity={time % 90 < 55 ? 1 : 0.45}
        class="flicker"
        shows={[pad]}
      >
        <Beacons pad={pad} />
      </Layer>
      {!touched && (
        <Layer
          at={at(turn, 0)}
          scale={scale}
          shows={[state, beat, Math.round(turn), x < WORLD_WIDTH / 2]}
        >
          <Forecast state={state} />
        </Layer>
      )}
      {ghostAt &&
        sightings(camera, ghostAt[0]).map((place, i) => (
          <Layer
            key={i}
            at={at(place, ghostAt[1])}
            scale={scale}
            opacity={0.4}
            shows={[ghost.ship.thrusters, ghost.touched]}
          >
            <g data-ghost>
              <Ship state={ghost} beat={0} />
            </g>
          </Layer>
        ))}
      {places.map((place, i) => (
        <Layer
          key={i}
          at={at(place, y)}
          scale={scale}
          shows={[state, ship.thrusters, touched ? time : ship.thrusters && beat]}
        >
          <Dust state={state} time={time} />
          <g {...i === 0 && { "data-ship": "" }}>
            {crashed ? <Debris state={state} time={time} /> : <Ship state={state} beat={beat} />}
          </g>
        </Layer>
      ))}
      {y > WORLD_HEIGHT
        ? (
          <Layer key="above" at={[at(places[0], y)[0], 0]} shows={[beat, em]}>
            <HighMarker height={y - WORLD_HEIGHT} em={em} />
          </Layer>
        )
        : (
          <Layer
            at={at(places[0] + (flip ? -4 : 4), y + 6)}
            shows={[state, beat, touched, isTooFast(state), em, flip]}
          >
            <Gauge state={state} em={em} flip={flip} />
          </Layer>
        )}
    </>
  );
}
