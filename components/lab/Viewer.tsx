import type { JSX } from "preact";
import { clamp } from "../../game/range.ts";
import { Tool } from "../play/Bar.tsx";
import { ReplayControls } from "../play/ReplayControls.tsx";
import { RoundScene, type RoundSceneProps } from "./RoundScene.tsx";

const [BACK, ON] = ["M7 5v14M18 6v12l-8-6z", "M17 5v14M6 6v12l8-6z"];

/** A round, with the controls to play it and to step through it. */
export function Viewer(props: RoundSceneProps): JSX.Element {
  const { playback } = props;
  const step = (ticks: number) => () => {
    playback.paused.value = true;
    playback.seek(clamp(playback.state.tick + ticks, 0, playback.length));
  };
  return (
    <>
      <RoundScene {...props} />
      <ReplayControls playback={playback}>
        <Tool label="A tick back" icon={BACK} onClick={step(-1)} />
        <Tool label="A tick on" icon={ON} onClick={step(1)} />
      </ReplayControls>
    </>
  );
}
