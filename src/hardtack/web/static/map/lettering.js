// Names and hex numbers, for the part of the map that is in view and large enough to read.
import { html } from "../shared/ui.js";
import { centre, hexesIn, label } from "./hexes.js";

const NUMBER_RISE = 60;
const LEAST_PIXELS = 7;
const NUMBER_SIZE = 22;
const LEADING = 0.96;

function Name({ x, y, size, lines, kind, angle, spacing, leader }) {
  const first = y + size * (0.28 - (LEADING * (lines.length - 1)) / 2);
  return html`
    ${leader && html`<path class="leader" d="M${leader.join(" ")}" />`}
    <text class="name ${kind}" font-size=${size} letter-spacing=${spacing * size} transform="rotate(${angle} ${x} ${y})">
      ${lines.map((line, n) => html`<tspan x=${x} y=${first + n * size * LEADING}>${line}</tspan>`)}
    </text>`;
}

export function Lettering({ grid, labels, view: { box, scale } }) {
  const [left, top, right, bottom] = box;
  const legible = (size) => size * scale >= LEAST_PIXELS;
  const names = labels.filter(({ x, y, size }) => legible(size) && x > left && x < right && y > top && y < bottom);
  const numbers = (legible(NUMBER_SIZE) ? hexesIn(grid, box) : []).map((hex) => {
    const [x, y] = centre(grid, hex);
    return html`<text key=${String(hex)} x=${x} y=${y - NUMBER_RISE}>${label(grid, hex)}</text>`;
  });
  return html`
    <g class="numbers" font-size=${NUMBER_SIZE}>${numbers}</g>
    <g>${names.map((name) => html`<${Name} key="${name.x} ${name.y}" ...${name} />`)}</g>`;
}
