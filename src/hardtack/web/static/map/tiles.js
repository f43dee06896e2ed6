// The land, as SVG tiles. A new edition loads behind the old one and then takes its place, so nothing flickers.
import { TileLayer } from "../vendor/leaflet.js";

export function showEdition(leaflet, edition, bounds, onShown) {
  const layer = new TileLayer(`map/${edition}/{z},{x},{y}.svg`, {
    tileSize: 512, minZoom: -9, minNativeZoom: -8, maxNativeZoom: 1, bounds, updateWhenIdle: false, updateWhenZooming: false,
  });
  function replaceOlder() {
    leaflet.eachLayer((other) => other instanceof TileLayer && other._leaflet_id < layer._leaflet_id && other.remove());
    onShown();
  }
  layer.once("load", replaceOlder).addTo(leaflet);
  if (!layer.isLoading()) replaceOlder();
}
