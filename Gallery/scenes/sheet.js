import "./sheet.css";
import usage from "../../Sources/Usage/PlacesSheet.swift";
import { icon } from "../art/icons.js";
import { map, placeList } from "../art/map.js";
import { el, move, style, unit } from "../core/dom.js";

const keyboardHeight = 290;

/** @type {SceneView} */
export default {
  title: "Sheet with a list",
  hint: "Drag the list up: the sheet rises, then the list scrolls, in one stroke. Fling it, and the speed passes from one to the other.",
  keys: [
    ["↑ ↓", "Go to the next detent"],
    ["Space", "Scroll the list"],
    ["Esc", "Lower or dismiss it"],
  ],
  controls: [
    { kind: "toggle", label: "Keyboard", command: "keyboard", onValue: keyboardHeight },
    { kind: "toggle", label: "Can be dismissed", command: "dismissible" },
    { kind: "toggle", label: "A fling can skip a detent", command: "skipsDetents", isOn: true },
    { kind: "button", label: "Bring it to half", command: "half" },
  ],
  usage,
  wheel: "y",
  build(root) {
    const dimming = el("div.dimming");
    const list = el("div.moving", placeList(4000));
    const sheet = el(
      "div.panel",
      el("div.header", el("div.grabber"), el("div.search", icon("search"), "Search the map")),
      el("div.window", list),
    );
    const rows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((letters) =>
      el("div", ...[...letters].map((letter) => el("i", letter))),
    );
    const keys = el("div.keyboard", { height: `${keyboardHeight}px` }, ...rows, el("div", el("i.space", "space")));
    root.append(map(), dimming, sheet, keys);
    return ({ y, scroll, progress, keyboard }) => {
      move(sheet, 0, y);
      move(list, 0, -scroll);
      move(keys, 0, keyboardHeight - keyboard);
      style(dimming, { opacity: 0.35 * unit(progress) ** 3 });
    };
  },
};
