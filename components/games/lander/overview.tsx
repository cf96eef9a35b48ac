import type { LanderState } from "../../../game/lander/rules.ts";
import { WORLD_HEIGHT, WORLD_WIDTH } from "../../../game/lander/terrain.ts";
import { beatOf, Layer, SIDE } from "../Layer.tsx";
import type { Overview } from "../overview.ts";
import type { Size } from "../view.ts";
import { Backdrop } from "./Backdrop.tsx";
import { type Camera, cameraFor, METRE, onStage, type Place, shipAt, sightings } from "./camera.ts";
import { Land } from "./Land.tsx";
import { MissionParts } from "./MissionParts.tsx";
import { Pad } from "./Pad.tsx";
import { Debris, hasCrashed, Ship } from "./Ship.tsx";
import { worldNamed } from "./worlds.ts";

/** The whole width of the world, with its floor at the foot of the stage. */
function wideCamera([width, height]: Size): Camera {
  const stageWidth = SIDE * width / height;
  const scale = Math.min(METRE, stageWidth / WORLD_WIDTH);
  return { x: WORLD_WIDTH / 2, y: SIDE / scale / 2, scale, reach: stageWidth / scale / 2, em: 0 };
}

export const landerOverview: Overview<LanderState> = {
  Ground({ state, time, size }) {
    const { mission, ground } = state;
    const world = worldNamed(state.world);
    const camera = wideCamera(size);
    return (
      <div class="scene">
        <div class="world">
          <Layer at={[SIDE / 2, SIDE]} scale={METRE} shows={[world]}>
            <Backdrop world={world} />
          </Layer>
          <Layer at={onStage(camera, 0, 0)} scale={camera.scale} shows={[ground]}>
            <Land state={state} world={world} />
          </Layer>
          <Pad state={state} time={time} lens={() => camera} />
          {mission && <MissionParts {...{ state, mission, time }} lens={() => camera} />}
        </div>
      </div>
    );
  },
  size: [WORLD_WIDTH, WORLD_HEIGHT],
  toSheet: ([x, y]) => [x, WORLD_HEIGHT - y],
  Player({ state, time }) {
    const [x, y] = shipAt(state, time);
    return (
      <g transform={`translate(${x} ${Math.max(WORLD_HEIGHT - y, 3)})`} data-ship>
        {hasCrashed(state)
          ? <Debris {...{ state, time }} />
          : <Ship state={state} beat={beatOf(time)} />}
      </g>
    );
  },
  marker: "M-2.6 0l.9-1.9v-2l.9-1.1H.8l.9 1.1v2L2.6 0l-1.4-1h-2.4z",
  placeOf: ({ state, time, size }) => placeThrough(wideCamera(size), shipAt(state, time)),
  placeBeside: ({ state, time }, own) =>
    placeThrough(cameraFor(own.state, shipAt(own.state, own.time), own.size), shipAt(state, time)),
  dataOf: ({ ship }) => [ship.x.toFixed(1), ship.y.toFixed(1)],
};

function placeThrough(camera: Camera, [x, y]: Place): Place {
  return onStage(camera, sightings(camera, x)[0], Math.min(y, WORLD_HEIGHT - 6));
}
