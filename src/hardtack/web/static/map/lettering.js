// Names and hex numbers, for the part of the map that is in view and large enough to read.
import { html } from "../shared/ui.js";
import { centre, hexesIn, label } from "./hexes.js";

const NUMBER_RISE = 60;
const LEAST_PIXELS = 7;
const NUMBER_SIZE = 22;
const SITE_SIZE = 26;
const FROM_AFAR = { city: 15, town: 14, village: 12, water: 12, region: 12 };
const LEADING = 0.96;

function Name({ x, y, size, lines, kind, angle, spacing, leader }) {
  const first = y + size * (0.28 - (LEADING * (lines.length - 1)) / 2);
  return html`
    ${leader && html`<path class="leader" d="M${leader.join(" ")}" />`}
    <text class="name ${kind}" font-size=${size} stroke-width=${size / 5} letter-spacing=${spacing * size} transform="rotate(${angle} ${x} ${y})">
      ${lines.map((line, n) => html`<tspan x=${x} y=${first + n * size * LEADING}>${line}</tspan>`)}
    </text>`;
}

/** From far off: the greatest names, enlarged, as many as have room. */
function landmarks(labels, scale, [left, , right]) {
  const kept = [];
  for (const [kind, pixels] of Object.entries(FROM_AFAR)) {
    const size = pixels / scale;
    for (const each of labels.filter((name) => name.kind === kind).sort((a, b) => b.size - a.size)) {
      const reach = size * (each.text.length * 0.3 + 1);
      const clear = (other) => Math.abs(other.x - each.x) > other.reach + reach || Math.abs(other.y - each.y) > size * 2.6;
      const fits = each.x - reach + size > left && each.x + reach - size < right;
      if (fits && kept.every(clear)) kept.push({ ...each, size, reach, lines: [each.text], angle: 0, spacing: 0, leader: null });
    }
  }
  return kept;
}

export function Lettering({ grid, bounds, labels, view: { box, scale } }) {
  const [left, top, right, bottom] = box;
  const legible = (size) => size * scale >= LEAST_PIXELS;
  const inView = labels.filter(({ x, y }) => x > left && x < right && y > top && y < bottom);
  const names = legible(SITE_SIZE) ? inView.filter(({ size }) => legible(size)) : landmarks(inView, scale, bounds);
  const numbers = (legible(NUMBER_SIZE) ? hexesIn(grid, box) : []).map((hex) => {
    const [x, y] = centre(grid, hex);
    return html`<text key=${String(hex)} x=${x} y=${y - NUMBER_RISE}>${label(grid, hex)}</text>`;
  });
  return html`
    <g class="numbers" font-size=${NUMBER_SIZE} stroke-width="4">${numbers}</g>
    <g>${names.map((name) => html`<${Name} key="${name.x} ${name.y}" ...${name} />`)}</g>`;
}
