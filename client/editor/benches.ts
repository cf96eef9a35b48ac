import type { GameId } from "../../game/registry.ts";
import { fireBench } from "./fire.ts";
import { firebreakBench } from "./firebreak.ts";
import { landerBench } from "./lander.ts";
import type { Workbench } from "./workbench.ts";

export const BENCHES: Record<GameId, Workbench> = {
  fire: fireBench,
  firebreak: firebreakBench,
  lander: landerBench,
};
