import type { GameId } from "../game/registry.ts";
import type { Field } from "./field.ts";
import { FireScene } from "./fire/Scene.tsx";
import { FirebreakScene } from "./firebreak/Scene.tsx";
import { forestField } from "./forest/field.tsx";
import { landerField } from "./lander/field.tsx";

/** These are apart from the views, so that only the projector, editor and lab ship them. */
export const FIELDS: Record<GameId, Field> = {
  fire: forestField(FireScene),
  firebreak: forestField(FirebreakScene),
  lander: landerField,
};
