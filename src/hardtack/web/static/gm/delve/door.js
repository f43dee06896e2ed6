// The way into each lair, dungeon or ruin that the party stands at.
import { Button, html } from "../../shared/ui.js";
import { act, store, update } from "../store.js";

async function goIn(id, back_way = false) {
  await act("enter_site", { id, back_way });
  update({ planAside: false, tab: "journal", selected: null, via: [], tool: null });
}

export function Doors() {
  return store.table.doors.map(
    ({ id, name, kind, back_way }) => html`
      <section class="door spread" key=${id} aria-label="Way in">
        <p class="grow"><small>The party stands before</small> <b>${name || `a ${kind}`}</b></p>
        ${back_way && html`<${Button} kind="quiet small" onClick=${() => goIn(id, true)}>Back way<//>`}
        <${Button} kind="primary" icon="footprints" onClick=${() => goIn(id)}>Go in<//>
      </section>`,
  );
}
