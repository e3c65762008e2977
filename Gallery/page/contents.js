// Everything in the gallery besides the scenes, which are in ../scenes/index.js.

/** Pages with an address of their own, by name. @type {Map<string, Tool>} */
export const tools = new Map();

/** Sections shown beside every scene. @type {Panel[]} */
export const panels = [];
