// What the players have written on their own map.
import { Button, html } from "../../shared/ui.js";
import { Prose } from "../parts/prose.js";
import { act, store } from "../store.js";

export const Pin = ({ pin }) => html`
  <article class="spread">
    <p>
      <small>Players' ${pin.hex ? html`<${Prose} text="pin in ${pin.hex}" />` : "note"}, day ${pin.day}</small><br />${pin.text}
    </p>
    <${Button} kind="quiet small" icon="trash" label="Remove it for good" onClick=${() => act("remove_pins", { ids: [pin.id] })} />
  </article>`;

export const Pins = () =>
  store.table.pins.length
    ? store.table.pins.toReversed().map((pin) => html`<${Pin} key=${pin.id} pin=${pin} />`)
    : html`<p class="empty">The pins and notes that players put on their map appear here.</p>`;
