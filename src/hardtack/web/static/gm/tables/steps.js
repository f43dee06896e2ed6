// What each row of a weather table means for travel.
import { html } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";

const SCALES = {
  wind: ["calm", "breeze", "wind", "strong", "gale", "storm", "hurricane"],
  precipitation: ["clear", "cloud", "fog", "light", "heavy", "downpour", "deluge"],
};
const FOUL = 4;

/** Corrections are kept as the server takes them: "3=4/5" is the third row's wind and precipitation. */
const corrected = (row, n, steps) => {
  const [wind, precipitation] = steps.find((each) => each.startsWith(`${n + 1}=`))?.split(/[=/]/).slice(1).map(Number) ?? [];
  return wind === undefined ? row : { ...row, wind, precipitation, known: true };
};

function meaning({ wind, precipitation, known }) {
  const worst = Math.max(wind, precipitation);
  return worst > FOUL ? "storm" : worst === FOUL ? "foul" : known ? "" : "no clue";
}

export function Steps({ rows, steps, onSteps }) {
  const change = (n, { wind, precipitation }) => onSteps([...steps.filter((each) => !each.startsWith(`${n + 1}=`)), `${n + 1}=${wind}/${precipitation}`]);
  return html`
    <table class="list steps-of-weather">
      <thead><tr><th>Read aloud</th><th>Wind</th><th>Precipitation</th></tr></thead>
      <tbody>
        ${rows.map((row, n) => corrected(row, n, steps)).map((row, n) => html`
          <tr>
            <td>${row.words} ${meaning(row) && html`<span class="tag">${meaning(row)}</span>`}</td>
            ${Object.entries(SCALES).map(([scale, words]) => html`
              <td><select aria-label="${capital(scale)}, row ${n + 1}" value=${row[scale]} onInput=${(event) => change(n, { ...row, [scale]: event.target.value })}>
                ${words.map((word, step) => html`<option value=${step}>${capital(word)}</option>`)}
              </select></td>`)}
          </tr>`)}
      </tbody>
    </table>`;
}
