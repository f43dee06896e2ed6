// Buying and hiring.
import { Button, html, useState } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { weightUnit } from "../dialogs/units.js";
import { Dialog } from "../parts/dialog.js";
import { Form } from "../parts/form.js";
import { act, store, useAnswer } from "../store.js";

function Offer({ name, kind, price, daily, note }) {
  const [count, setCount] = useState(1);
  const verb = daily ? "Hire" : "Buy";
  return html`
    <tr>
      <th scope="row">${capital(name)}${daily && `, ${kind}`} <small>${note}</small></th>
      <td class="figure">${price}${daily && " a day"}</td>
      <td class="count"><input type="number" min="1" aria-label="${daily ? "Days" : "How many"}: ${name}" value=${count} onInput=${(event) => setCount(event.target.value)} /></td>
      <td class="figure"><${Button} kind="small" label="${verb} ${name}" onClick=${() => act("buy", { item: name, count: Number(count) })}>${verb}<//></td>
    </tr>`;
}

export function Market() {
  const { answer } = useAnswer("market", {});
  const { purse, burden } = store.table.status;
  return html`
    <${Dialog} title="Buy and hire" wide>
      <p class="faint">The purse holds <b>${purse}</b>. The party carries ${burden}.</p>
      ${answer && (answer.here.length
        ? html`<table class="list"><tbody>${answer.here.map((offer) => html`<${Offer} key=${offer.name} ...${offer} />`)}</tbody></table>`
        : html`<p class="empty">There is no market in this hex. A settlement's wares and guides are listed here when the party is in it.</p>`)}
      <h3>Anything else</h3>
      <${Form} kind="inline" submit="Buy" onSubmit=${(purchase) => act("buy", purchase)} fields=${{
        item: { label: "Item or mount", required: true, suggest: [...(answer?.listed.map((each) => each.name) ?? []), ...store.choices.mounts] },
        count: { label: "Count", type: "number", min: 1, value: 1, size: "sixth" },
        price: { label: "Price each", placeholder: "List price", size: "sixth" },
        weight: { label: `${capital(weightUnit())} each`, type: "number", min: 0, step: "any", size: "sixth" },
      }} />
    <//>`;
}
