// The daily challenges. A seed picks one, and then lays out its ground, fires and homes.

import type { Twist } from "../modes.ts";
import type { Recipe } from "./wildfire.ts";

// deno-fmt-ignore
export const TWISTS: readonly (Twist & Recipe)[] = [
  {
    name: "Gale", idea: "A hard wind. Cut off each fire's head first.", medals: [6800, 7900, 8100],
    blaze: { spread: 2, warning: 4, radius: 3 }, waves: 4, apart: 30, wind: 2, homes: 8,
  },
  {
    name: "Sparks", idea: "Many small fires, one after another.", medals: [5300, 6500, 7700],
    blaze: { spread: 1.5, warning: 3, radius: 1 }, waves: 9, apart: 22, wind: 0, homes: 9,
  },
  {
    name: "Bonfires", idea: "Three fires, and each starts huge.", medals: [5500, 6700, 7350],
    blaze: { spread: 1.6, warning: 4, radius: 7 }, waves: 3, apart: 36, wind: 0.3, homes: 6,
  },
  {
    name: "Twins", idea: "Fires start in pairs. One ring, or two?", medals: [6700, 7700, 8000],
    blaze: { spread: 1.8, warning: 4, radius: 2 }, waves: 3, together: 2, apart: 21, wind: 0.3,
    homes: 6,
  },
  {
    name: "Weathervane", idea: "The wind turns three times.", medals: [6600, 7750, 8100],
    blaze: { spread: 1.8, warning: 4, radius: 3 }, waves: 4, apart: 30, wind: 1.3, turns: 3,
    homes: 8,
  },
  {
    name: "Long Walk", idea: "Each fire is far from the last.", medals: [6800, 7550, 7950],
    blaze: { spread: 1.7, warning: 5, radius: 3 }, waves: 4, apart: 52, wind: 0, homes: 8,
  },
  {
    name: "Cinders", idea: "Embers fly over your lines.", medals: [7300, 8000, 8200],
    blaze: { spread: 2, warning: 4, radius: 3, embers: 5 }, waves: 3, apart: 30, wind: 0.7,
    homes: 6,
  },
  {
    name: "Flash Fire", idea: "Long warnings, and flames that race.", medals: [4600, 7950, 8150],
    blaze: { spread: 0.8, warning: 8, radius: 3 }, waves: 4, apart: 28, wind: 0, homes: 8,
  },
  {
    name: "No Warning", idea: "Each fire starts a second after you see where.", medals: [7000, 7550, 7900],
    blaze: { spread: 1.8, warning: 1, radius: 2 }, waves: 5, apart: 26, wind: 0.3, homes: 8,
  },
  {
    name: "Suburbs", idea: "There are homes at every turn.", medals: [6600, 7700, 8000],
    blaze: { spread: 1.6, warning: 4, radius: 3 }, waves: 5, apart: 28, wind: 0.5, homes: 20,
  },
  {
    name: "Smoulder", idea: "Eight slow fires. Choose your order.", medals: [6800, 7300, 7800],
    blaze: { spread: 2.6, warning: 6, radius: 2 }, waves: 4, together: 2, apart: 26, wind: 0,
    homes: 8,
  },
  {
    name: "Lookout", idea: "You see each fire long before it starts.", medals: [5300, 6450, 7600],
    blaze: { spread: 1.3, warning: 14, radius: 3 }, waves: 6, apart: 28, wind: 0.5, homes: 6,
  },
  {
    name: "Three at Once", idea: "Two waves of three fires.", medals: [6600, 7200, 7700],
    blaze: { spread: 2, warning: 7, radius: 2 }, waves: 2, together: 3, apart: 24, wind: 0.5,
    homes: 6,
  },
  {
    name: "Red Flag", idea: "A turning wind, and embers on it.", medals: [7000, 8000, 8200],
    blaze: { spread: 2, warning: 5, radius: 2, embers: 6 }, waves: 4, apart: 28, wind: 1, turns: 1,
    homes: 8,
  },
];
