import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type LanderState, outcome } from "../../game/lander/rules.ts";
import { WORLD_HEIGHT } from "../../game/lander/terrain.ts";
import type { SceneProps } from "../view.ts";
import { cameraFor, shipAt, sightings } from "./camera.ts";
import { Forecast, Gauge, HighMarker, PadPointer, Wind } from "./Guides.tsx";
import { Backdrop, Land } from "./Land.tsx";
import { Debris, Dust, Ship } from "./Ship.tsx";

/** Next to no width, so that the height always fits and the stage shows what width it can. */
const BOX = `-1 ${-WORLD_HEIGHT} 2 ${WORLD_HEIGHT}`;

function hasCrashed(state: LanderState): boolean {
  return state.touched && !outcome(state)?.score;
}

export function LanderScene(props: SceneProps<LanderState>): JSX.Element {
  const backdrop = useMemo(() => <Backdrop />, []);
  return (
    <div class={hasCrashed(props.state) ? "scene shake" : "scene"} aria-hidden="true">
      <svg viewBox={BOX}>{backdrop}</svg>
      <svg viewBox={BOX}>
        <Flight {...props} />
      </svg>
    </div>
  );
}

export function Flight({ state, time, ghost, size }: SceneProps<LanderState>): JSX.Element {
  const { ship, ground, pad, touched } = state;
  const land = useMemo(() => <Land ground={ground} pad={pad} />, [ground]);
  const [x, y] = shipAt(state, time);
  const camera = cameraFor(state, [x, y], size);
  const { em } = camera;
  const places = sightings(camera, x);
  const ghostAt = ghost && shipAt(ghost, time);
  const above = y > WORLD_HEIGHT;
  return (
    <g
      transform={`translate(0 ${-WORLD_HEIGHT / 2}) scale(${camera.zoom}) translate(${-camera
        .x} ${camera.y})`}
      font-size="10"
    >
      {land}
      {state.physics.wind !== 0 && <Wind state={state} time={time} camera={camera} />}
      {ghostAt &&
        sightings(camera, ghostAt[0]).map((place, i) => (
          <g key={-1 - i} transform={`translate(${place} ${-ghostAt[1]})`} opacity=".4" data-ghost>
            <Ship state={ghost} />
          </g>
        ))}
      {places.map((place, i) => (
        <g key={i} transform={`translate(${place} ${-y})`}>
          {!touched && <Forecast state={state} />}
          <Dust state={state} time={time} />
          <g
            {...i === 0 &&
              { "data-ship": "", "data-x": ship.x.toFixed(2), "data-y": ship.y.toFixed(2) }}
          >
            {hasCrashed(state) ? <Debris state={state} time={time} /> : <Ship state={state} />}
          </g>
          {!above && (
            <Gauge state={state} em={em} flip={place > camera.x + camera.reach - 5 - 4 * em} />
          )}
          {!above && !touched && <PadPointer state={state} em={em} />}
        </g>
      ))}
      {above && <HighMarker at={[places[0], y]} em={em} />}
    </g>
  );
}
