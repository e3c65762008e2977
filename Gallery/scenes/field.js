import "./field.css";
import usage from "../../Sources/Usage/Swarm.swift";
import { el, move, sized, times } from "../core/dom.js";
import { call } from "../core/wasm.js";

const dotRadius = 1.45;
/** From amber through pink and violet to blue, light enough for black and dark enough for white. */
const colors = times(50, (band) => `hsl(${38 - band * 4.1} 92% ${52 + 11 * Math.sin((band / 49) * Math.PI)}%)`);

/** @type {SceneView} */
export default {
  title: "Field of springs",
  hint: "Touch anywhere and move. Each of the 5,000 dots is on a spring of its own, and gets a new target in every frame.",
  keys: [
    ["← ↑ ↓ →", "Lead the dots"],
    ["Enter", "Gather or scatter"],
  ],
  usage,
  build(root, { width, height }) {
    const glow = el("div.glow.moving", sized(520, 520));
    const canvas = /** @type {HTMLCanvasElement} */ (el("canvas.fill"));
    // The stage may be shown larger than its points, and a third pixel for each is not worth filling.
    const scale = 2;
    canvas.width = width * scale;
    canvas.height = height * scale;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(scale, scale);
    root.append(glow, canvas);
    return (frame) => {
      move(glow, frame.x, frame.y);
      glow.style.opacity = String(frame.glow);
      context.clearRect(0, 0, width, height);
      drawDots(context, call("readDots")[0]);
    };
  },
};

/**
 * Fills one path for each colour, and the quickest dots last, so that they lie on top.
 * @param {CanvasRenderingContext2D} context
 * @param {Float64Array} coordinates The x and y of each dot in turn.
 */
function drawDots(context, coordinates) {
  const perBand = 2 * Math.ceil(coordinates.length / 2 / colors.length);
  context.lineCap = "round";
  context.lineWidth = 2 * dotRadius;
  for (let band = colors.length - 1; band >= 0; band--) {
    context.beginPath();
    const end = Math.min((band + 1) * perBand, coordinates.length);
    for (let index = band * perBand; index < end; index += 2) {
      // A very short line with round ends is a dot, and is quicker to draw than an arc.
      context.moveTo(coordinates[index], coordinates[index + 1]);
      context.lineTo(coordinates[index] + 0.01, coordinates[index + 1]);
    }
    context.strokeStyle = colors[band];
    context.stroke();
  }
}
