// The land, as SVG tiles. Drawing one costs far more than fetching it, so a new edition redraws only those that differ.
import { GridLayer } from "../vendor/leaflet.js";

const RETRY_MS = 1500;

/** Null if it cannot be had just now. */
const fetchSvg = (path) =>
  fetch(path).then((reply) => (reply.headers.get("content-type")?.includes("svg") ? reply.text() : null)).catch(() => null);

/** Gives `show(edition, bounds, first)`, which starts with the tiles nearest `first` and resolves when all are drawn. */
export function addLand(leaflet) {
  const tiles = new Map(); // by image
  let edition;

  /** The old picture stays until the new one is ready, so nothing flickers. */
  async function draw(image) {
    const [tile, wanted] = [tiles.get(image), edition];
    if (!tile) return;
    const svg = await fetchSvg(`map/${wanted}/${tile.name}.svg`);
    if (wanted !== edition || !tiles.has(image)) return;
    if (svg === null) return void setTimeout(draw, RETRY_MS, image);
    image.dataset.edition = wanted;
    if (svg === tile.svg) return;
    tile.svg = svg;
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode().catch(() => {});
  }

  const layer = new GridLayer({
    tileSize: 512, minZoom: -9, minNativeZoom: -8, maxNativeZoom: 1, keepBuffer: 1, updateWhenIdle: false, updateWhenZooming: false,
  });
  layer.createTile = ({ x, y, z }, done) => {
    const image = Object.assign(new Image(), { alt: "" });
    image.addEventListener("load", () => done(null, image), { once: true });
    const middle = leaflet.unproject([512 * (x + 0.5), 512 * (y + 0.5)], z);
    tiles.set(image, { name: `${z},${x},${y}`, middle });
    draw(image);
    return image;
  };
  layer.on("tileunload", ({ tile }) => tiles.delete(tile));

  return async function show(next, bounds, first) {
    edition = next;
    if (layer.options.bounds?.equals(bounds)) {
      const away = (image) => leaflet.distance(tiles.get(image).middle, first);
      await Promise.all([...tiles.keys()].sort((a, b) => away(a) - away(b)).map(draw));
    } else {
      layer.options.bounds = bounds;
      layer.remove().addTo(leaflet);
    }
    if (layer.isLoading()) await new Promise((resolve) => layer.once("load", resolve));
  };
}
