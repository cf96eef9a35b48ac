import { FLAG, FLAME } from "../ui/Icon.tsx";

export const UNDO = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
export const REDO = "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3";

/** Each tool's icon, by the tool's id. */
export const TOOL_ICONS: Record<string, string> = {
  brush: "M4 20c4 0 6-1 6-5-4-1-3 3-6 5zM10 13l9-9 2 2-9 9",
  line: "M4 20L20 4",
  rectangle: "M4 6h16v12H4z",
  fill: "M10 3l8 9-7 7-7-7 7-7M4 12h14M20 16q-3 4 0 4t0-4",
  start: FLAG,
  cloud: "M7 18a4 4 0 0 1 0-8 5 5 0 0 1 10 0 4 4 0 0 1 0 8z",
  fire: FLAME,
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  wind: "M3 9h11a3 3 0 1 0-3-3M3 14h15a3 3 0 1 1-3 3",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  ground: "M2 19l6-11 5 7 3-4 6 8",
  pad: "M3 18h18M5 18v-4M19 18v-4M12 4v9m-3-3l3 3 3-3",
  roof: "M3 5h18v4l-4 3-4-3-5 4-5-4zM3 20h18",
  canister: "M7 7h10v14H7zM10 7V4h4v3M10 11l4 6m0-6l-4 6",
  crew: "M10 5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M12 8v7l-3 6m3-6l3 6M7 12l5-2 5-3",
  vent: "M5 21l4-5h6l4 5M9 12V6M12 12V3M15 12V6",
  rail: "M8 10h8M3 16h18M6 13l-3 3 3 3M18 13l3 3-3 3",
};
