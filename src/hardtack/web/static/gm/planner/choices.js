// Routes, paces, foraging and seasons, side by side.
import { percent } from "../../shared/chances.js";
import { Button, html } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { act, notify, store } from "../store.js";
import { nameOf } from "./planning.js";

export const inForce = (orders) => Object.entries(orders).every(([name, value]) => store.table.status.orders[name] === value);

export const adopt = (changes) => act("give_orders", { changes }).then(() => notify("Those are now the standing orders."));

function Adopt({ option }) {
  if (option.group === "Leaving") return null;
  if (inForce(option.orders)) return html`<small title="These are the standing orders">in use</small>`;
  const onClick = (event) => (event.stopPropagation(), adopt(option.orders));
  return html`<${Button} kind="small" label="Use ${nameOf(option)}" title="Make these the standing orders" onClick=${onClick}>Use<//>`;
}

function Row({ option, picked, pick }) {
  const { name, advised, way, odds } = option;
  return html`
    <tr class=${picked ? "picked" : ""} onClick=${() => pick(picked ? "" : nameOf(option))}>
      <th scope="row">
        <button type="button" aria-pressed=${picked} aria-label=${nameOf(option)} title=${capital(way)}>${capital(name)}</button>
        ${advised && html`<span role="img" aria-label="advised"> ★</span>`}
      </th>
      <td>${odds.days.mean?.toFixed(1) ?? "–"}</td>
      ${[odds.p_fed, odds.p_lost, odds.p_death].map((share) => html`<td>${percent(share)}</td>`)}
      <td><${Adopt} option=${option} /></td>
    </tr>`;
}

export function Choices({ planning: { counsel, choice, pick } }) {
  const groups = Object.entries(Object.groupBy(counsel.answer.options, (each) => each.group));
  return html`
    <table class="choices">
      ${groups.map(([group, options], n) => html`
        <tbody>
          <tr class="group">
            <th>${group}</th>${["Days", "Fed", "Lost", "Death", ""].map((name) => html`<th scope="col"><span class=${n ? "unseen" : ""}>${name}</span></th>`)}
          </tr>
          ${options.map((each) => html`<${Row} option=${each} picked=${each === choice} pick=${pick} />`)}
        </tbody>`)}
    </table>`;
}
