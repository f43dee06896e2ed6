// What the party has found, and what it has only heard of.
import { label } from "../map/hexes.js";
import { Button, html } from "../shared/ui.js";
import { capital } from "../shared/words.js";
import { useAnswer } from "./answers.js";
import { Town } from "./town.js";

/** A button that shows a hex on the map. */
export const OnMap = ({ grid, hex, show }) =>
  hex && show && html`
    <${Button} kind="small" icon="map" label="Show ${label(grid, hex)} on the map" onClick=${() => show(hex)}>${label(grid, hex)}<//>`;

export const Place = ({ place: { hex, kind, name, text, state, places }, ...map }) => html`
  <li>
    <div class="spread">
      <h3>${name || (kind === "note" ? "A place of note" : capital(kind))} ${name && kind !== "note" && html`<small>${kind}</small>`}${state !== "untouched" && html` <small>(${state})</small>`}</h3>
      <${OnMap} hex=${hex} ...${map} />
    </div>
    ${text && html`<p>${text}</p>`}
    ${places.length > 0 && html`<${Town} hex=${hex} name=${name} places=${places} />`}
  </li>`;

export const Rumour = ({ rumour: { hex, place, text }, ...map }) => html`
  <li class="rumour">
    ${place && html`<div class="spread"><h3>${place} <small>rumour</small></h3><${OnMap} hex=${hex} ...${map} /></div>`}
    <blockquote>${text}</blockquote>
  </li>`;

/** There can be thousands, so they are asked for only while they are shown. */
function Found({ state, show }) {
  const { answer: places, fault } = useAnswer("known_sites", {}, state);
  return html`
    <section>
      <h2>Known places</h2>
      ${fault && html`<p class="bad" role="alert">${fault}</p>`}
      <ul class="entries">${places?.map((place) => html`<${Place} place=${place} grid=${state.map.grid} show=${show} />`)}</ul>
      ${places?.length === 0 && html`<p class="empty">Nothing but wilderness so far. What you find will be listed here.</p>`}
    </section>`;
}

export const Places = ({ state, state: { rumours, factions, map }, show }) => html`
  <section>
    <h2>Rumours</h2>
    <ul class="entries">${rumours.map((rumour) => html`<${Rumour} rumour=${rumour} grid=${map.grid} show=${show} />`)}</ul>
    ${!rumours.length && html`<p class="empty">No talk worth repeating yet. Ask around where people live.</p>`}
  </section>
  <${Found} state=${state} show=${show} />
  ${factions.length > 0 && html`
    <section>
      <h2>Factions</h2>
      <ul class="entries">${factions.map(({ name, leader }) => html`<li><h3>${capital(name)}</h3>${leader && html`<p>Led by ${leader}</p>`}</li>`)}</ul>
    </section>`}`;
