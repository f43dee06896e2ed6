// Where hexes lie, in map units with y downwards. A hex is [column, row], as the server sends it.
export const UNIT = 100;
const ACROSS = UNIT * Math.sqrt(3);

const mod2 = (n) => Math.abs(n % 2);
const pitch = ({ layout }) => (layout.pointy ? [ACROSS, 1.5 * UNIT] : [1.5 * UNIT, ACROSS]);

export const same = (a, b) => Boolean(a && b) && a[0] === b[0] && a[1] === b[1];

export const onMap = (grid, [col, row]) =>
  col >= grid.left && col < grid.left + grid.width && row >= grid.top && row < grid.top + grid.height;

export function centre(grid, [col, row]) {
  const [across, down] = pitch(grid);
  const { pointy, shoved } = grid.layout;
  const shove = (n) => (mod2(n) === shoved ? 0.5 : 0);
  return pointy ? [across * (col + shove(row)), down * row] : [across * col, down * (row + shove(col))];
}

/** The map's hexes in and just around a box. */
export function hexesIn(grid, [left, top, right, bottom]) {
  const [across, down] = pitch(grid);
  const span = (from, to, first, count) => [Math.max(Math.floor(from) - 1, first), Math.min(Math.ceil(to), first + count - 1)];
  const cols = span(left / across, right / across, grid.left, grid.width);
  const rows = span(top / down, bottom / down, grid.top, grid.height);
  const found = [];
  for (let row = rows[0]; row <= rows[1]; row++) for (let col = cols[0]; col <= cols[1]; col++) found.push([col, row]);
  return found;
}

/** The hex under a point, or null off the map. */
export function hexAt(grid, x, y) {
  const away = (hex) => Math.hypot(centre(grid, hex)[0] - x, centre(grid, hex)[1] - y);
  const [nearest] = hexesIn(grid, [x, y, x, y]).sort((a, b) => away(a) - away(b));
  return nearest && away(nearest) <= UNIT ? nearest : null;
}

/** The points of a polygon. */
export function corners(grid, hex) {
  const [x, y] = centre(grid, hex);
  const angles = [0, 1, 2, 3, 4, 5].map((n) => ((n + (grid.layout.pointy ? 0.5 : 0)) * Math.PI) / 3);
  return angles.map((angle) => `${x + UNIT * Math.cos(angle)},${y + UNIT * Math.sin(angle)}`).join(" ");
}

export function label(grid, hex) {
  const parts = hex.map((n) => (n < 0 ? "-" : "") + String(Math.abs(n)).padStart(2, "0"));
  return parts.join(grid.layout.dotted || hex.some((n) => Math.abs(n) > 99) ? "." : "");
}

/** The hex of a label as Hardtack writes them, or null. */
export function unlabel(text) {
  const match = /^(-?\d\d)(-?\d\d)$/.exec(text) ?? /^(-?\d+)\.(-?\d+)$/.exec(text);
  return match && [Number(match[1]), Number(match[2])];
}
