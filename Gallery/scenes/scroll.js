import "./scroll.css";
import usage from "../../Sources/Usage/LongList.swift";
import { glossy } from "../art/apps.js";
import { scrollBar } from "../art/pieces.js";
import { el, move, style, times } from "../core/dom.js";

const hues = ["Rose", "Coral", "Amber", "Lemon", "Lime", "Jade", "Teal", "Sky", "Cobalt", "Indigo", "Violet", "Orchid"];
const shadeCount = 13;

/** @type {SceneView} */
export default {
  title: "Scrolling",
  hint: "Fling the list, stop it with a touch, and fling it into an end to see it bounce.",
  keys: [["↑ ↓", "Scroll"]],
  controls: [{ kind: "button", label: "Back to the top", command: "offset", value: 0 }],
  usage,
  wheel: "y",
  build(root, layout) {
    const rows = times(hues.length * shadeCount, (index) => {
      const hue = (index * 360) / (hues.length * shadeCount);
      const swatch = el("div.swatch", glossy(hue));
      return el(
        "div.list-row",
        swatch,
        el(
          "div",
          el("b", `${hues[Math.floor(index / shadeCount)]} ${(index % shadeCount) + 1}`),
          el("small", `Hue ${hue.toFixed(0)}°`),
        ),
      );
    });
    const list = el("div.list.moving", el("div.large-title", "Colours"), ...rows, el("div.end"));
    const bar = scrollBar(layout);
    root.append(list, el("div.veil"), bar.element);
    return ({ offset, contentLength }) => {
      style(list, { height: `${contentLength}px` });
      move(list, 0, -offset);
      bar.show(offset, contentLength);
    };
  },
};
