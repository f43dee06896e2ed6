import { html } from "./ui.js";

const MOST_BARS = 60;

export const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : share < 1 && share >= 0.995 ? ">99%" : `${Math.round(share * 100)}%`);

/** `bars` are [value, chance], in order. Too many are gathered into runs. */
export function Histogram({ bars, label, labels = 12 }) {
  const run = Math.ceil(bars.length / MOST_BARS);
  const runs = Array.from({ length: Math.ceil(bars.length / run) }, (_, n) => bars.slice(n * run, (n + 1) * run));
  const chances = runs.map((each) => each.reduce((sum, [, chance]) => sum + chance, 0));
  const [most, every] = [Math.max(...chances), Math.ceil(runs.length / labels)];
  return html`
    <div class="histogram" role="img" aria-label=${label}>
      ${runs.map((each, n) => html`
        <div title="${each[0][0]}${each.length > 1 ? ` to ${each.at(-1)[0]}` : ""}: ${(chances[n] * 100).toFixed(2)}%">
          <i style=${{ height: `${(100 * chances[n]) / most}%` }} /><small>${n % every ? "" : each[0][0]}</small>
        </div>`)}
    </div>`;
}
