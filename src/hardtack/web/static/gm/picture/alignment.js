// How hexes lie on a picture. An alignment is the server's: { size, x, y, stretch, first, layout }, in the picture's pixels.
import { centre, UNIT } from "../../map/hexes.js";

const ACROSS = UNIT * Math.sqrt(3);
const MOST_SIDE = 500;
export const LEAST_HEX = 12;

export const isPicture = (file) => Boolean(file) && (/^(iVBOR|\/9j\/)/.test(file.data) || /\.(png|jpe?g)$/i.test(file.name));

export function firstGuess({ width, height }) {
  const size = Math.max(Math.round(Math.min(width, height) / 12), LEAST_HEX);
  return { size, x: Math.round(size / Math.sqrt(3)), y: Math.round(size / 2), stretch: 1, first: [1, 1], layout: { pointy: false, shoved: 0 } };
}

/** From the first hex to another, in map units. */
const span = (alignment, hex) => centre(alignment, hex).map((each, axis) => each - centre(alignment, alignment.first)[axis]);

/** The pixels in a map unit, across and down. */
export const scaleOf = ({ size, stretch }) => [size / ACROSS, (size / ACROSS) * stretch];

export const pixelOf = (alignment, hex) => span(alignment, hex).map((each, axis) => [alignment.x, alignment.y][axis] + each * scaleOf(alignment)[axis]);

/** As many columns and rows as have their centres on the picture. */
export function filling(alignment, { width, height }) {
  const pitch = alignment.layout.pointy ? [ACROSS, 1.5 * UNIT] : [1.5 * UNIT, ACROSS];
  const count = (room, axis) => Math.min(Math.max(Math.ceil(room / scaleOf(alignment)[axis] / pitch[axis]), 1), MOST_SIDE);
  return [width - alignment.x, height - alignment.y].map(count);
}

/** Scaled about the first hex so that another's centre is on a pixel. Hexes nearly in line keep their shape. */
export function reaching(alignment, hex, [x, y]) {
  const [[across, down], dx, dy] = [span(alignment, hex), x - alignment.x, y - alignment.y];
  const apart = Math.min(Math.abs(across), Math.abs(down)) > 3 * UNIT;
  const size = ACROSS * (apart ? dx / across : Math.hypot(dx, dy) / Math.hypot(across, down * alignment.stretch));
  const stretch = apart ? ((dy / down) * across) / dx : alignment.stretch;
  return size >= LEAST_HEX && size < Infinity && stretch >= 0.5 && stretch <= 2 ? { ...alignment, size, stretch } : alignment;
}

/** From the centre of a hex beside the first. Its direction tells flat from pointy and, on a slant, the offset. */
export function besides(alignment, [x, y], locked) {
  const [dx, dy] = [x - alignment.x, y - alignment.y];
  const hour = Math.round((Math.atan2(dy, dx) * 6) / Math.PI); // in steps of 30 degrees, clockwise from east
  const pointy = hour % 2 === 0;
  const line = alignment.first[pointy ? 1 : 0];
  const shoved = { 1: line + 1, 2: line + 1, "-1": line, 4: line }[hour] ?? alignment.layout.shoved;
  const layout = locked ? alignment.layout : { pointy, shoved: Math.abs(shoved % 2) };
  return { ...alignment, layout, stretch: 1, size: Math.max(Math.hypot(dx, dy), LEAST_HEX) };
}
