// The players' pins and notes, for the GM to read and remove.
import { unlabel } from "../map/hexes.js";
import { iconOf } from "../players/signs.js";
import { Button, html, Icon, useEffect, useState } from "../shared/ui.js";
import { HexLink } from "./parts/prose.js";
import { ask, notify, post, store } from "./store.js";

/** Not through `act`, which expects each action to raise the revision. */
async function remove({ id, text }) {
  const { file, revision } = store.table;
  await post("act/remove_pins", { file, revision, arguments: { ids: [id] } });
  notify(`Removed for good: ${text}`);
}

const Pin = ({ pin }) => html`
  <li class="spread">
    <${Icon} name=${iconOf(pin)} />
    <p class="grow">${pin.hex && html`<${HexLink} hex=${unlabel(pin.hex)} /> `}${pin.text} <small>Day ${pin.day}</small></p>
    <${Button} kind="quiet small" icon="trash" label="Remove “${pin.text.slice(0, 40)}”" onClick=${() => remove(pin)} />
  </li>`;

export function Pins() {
  const [pins, setPins] = useState();
  useEffect(() => {
    let wanted = true;
    ask("pins").then((answer) => wanted && setPins(answer));
    return () => (wanted = false);
  }, [store.table.turn]);
  return html`
    <div class="page stack">
      <h3>The players' pins and notes</h3>
      <ul class="stack">${pins?.map((pin) => html`<${Pin} key=${pin.id} pin=${pin} />`).reverse()}</ul>
      ${pins?.length === 0 && html`<p class="empty">None yet. What the players write on their own map is listed here.</p>`}
    </div>`;
}
