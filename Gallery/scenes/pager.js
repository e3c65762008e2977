import usage from "../../Sources/Usage/HomePages.swift";
import { app, dock, gridPlace } from "../art/apps.js";
import { landscape } from "../art/landscape.js";
import { pageDots } from "../art/pieces.js";
import { el, move, times } from "../core/dom.js";

const appCounts = [14, 18, 16, 11, 7];

/** @type {SceneView} */
export default {
  title: "Pager",
  hint: "Swipe between the pages. A short flick is enough, a slow drag must pass halfway, and the ends stretch.",
  keys: [
    ["← →", "Turn a page"],
    ["1 … 5", "Go to a page"],
  ],
  commands: Object.fromEntries(appCounts.map((_, page) => [page + 1, `${page}`])),
  usage,
  wheel: "x",
  isDark: true,
  build(root, layout) {
    const { width, sign } = layout;
    const pages = appCounts.map((count, page) =>
      el(
        "div.fill.page",
        { translate: `${page * width * sign}px` },
        ...times(count, (index) => app(index + page * 11 + 1, gridPlace(index, 106, layout))),
      ),
    );
    const strip = el("div.fill.moving", ...pages);
    const dots = pageDots(pages.length, { bottom: "132px" });
    root.append(el("div.fill", landscape(9, { hasSun: false })), strip, dots.element, dock(layout));
    return ({ offset, page }) => {
      move(strip, -offset * sign, 0);
      dots.light(page);
    };
  },
};
