import card from "./card.js";
import pip from "./pip.js";

/** The view of each scene, by its name in Sources/Scenes/Stage/Catalogue.swift, which also gives the order. */
export const views = new Map(Object.entries({ pip, card }));

/** The headings in the list of scenes, by the scene that each comes before. */
export const groupStarts = new Map([
  ["pip", "One gesture"],
  ["scroll", "Gestures that meet"],
]);
