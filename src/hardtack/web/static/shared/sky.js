// The weather, for every page.
import { html, Icon } from "./ui.js";
import { capital } from "./words.js";

const SYMBOLS = {
  clear: "sun", cloud: "cloud", fog: "cloud-fog", light: "cloud-drizzle", heavy: "cloud-rain",
  downpour: "cloud-rain-wind", deluge: "cloud-rain-wind", snow: "snowflake",
};

export const Sky = ({ sky }) => html`<span class="sky-symbol" data-sky=${sky}><${Icon} name=${SYMBOLS[sky]} /></span>`;

export const Effects = ({ effects }) => effects.length > 0 && html`
  <ul class="effects" aria-label="What the weather does">${effects.map((each) => html`<li>${capital(each)}</li>`)}</ul>`;
