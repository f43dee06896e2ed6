// What moves over the map, drawn in map units.
import { html } from "../shared/ui.js";
import { centre, corners } from "./hexes.js";

export const Outline = ({ grid, hex, kind }) => html`
  <g class="outline ${kind}"><polygon class="halo" points=${corners(grid, hex)} /><polygon points=${corners(grid, hex)} /></g>`;

/** A curve through the middles of hexes. */
export function Line({ grid, hexes, kind }) {
  if (hexes.length < 2) return null;
  const points = hexes.map((hex) => centre(grid, hex));
  const bends = points.slice(1, -1).map(([x, y], n) => {
    const [before, after] = [points[n], points[n + 2]];
    return `L${(x + before[0]) / 2} ${(y + before[1]) / 2}Q${x} ${y} ${(x + after[0]) / 2} ${(y + after[1]) / 2}`;
  });
  const shape = `M${points[0]}${bends.join("")}L${points.at(-1)}`;
  return html`<g class="line ${kind}"><path class="halo" d=${shape} /><path d=${shape} /></g>`;
}

/** Stands on a hex, and stays large enough to see however far out the map is zoomed. */
export function Standing({ grid, hex, kind = "", children }) {
  const [x, y] = centre(grid, hex);
  return html`<g class="standing ${kind}" style=${{ translate: `${x}px ${y}px` }}>${children}</g>`;
}

const FLAG = "M0 8V-66h46l-12 16 12 16H0";

export const Party = ({ grid, hex, kind }) => html`
  <${Outline} grid=${grid} hex=${hex} kind=${kind} />
  <${Standing} grid=${grid} hex=${hex} kind="flag ${kind}"><path class="halo" d=${FLAG} /><path d=${FLAG} /><//>`;
