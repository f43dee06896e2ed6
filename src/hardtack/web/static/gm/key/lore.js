// The parts of the key that belong to no one hex.
import { html } from "../../shared/ui.js";
import { Bestiary } from "../creatures/bestiary.js";
import { Editable } from "../parts/editable.js";
import { Switch } from "../parts/tabs.js";
import { act, store, update, useAnswer } from "../store.js";
import { Factions } from "./factions.js";
import { Peoples } from "./peoples.js";
import { Pins } from "./pins.js";
import { Rumours } from "./rumours.js";
import { Tables } from "./tables.js";
import { Threads } from "./threads.js";

const Opening = ({ opening }) => html`
  <${Editable} name="the opening" heading=${html`<h3>The opening scene</h3>`} fields=${{ text: { label: "To read aloud", type: "area", value: opening } }}
    onSave=${(given) => act("edit_opening", given, { quiet: true })}>
    ${opening ? html`<p class="aloud">${opening}</p>` : html`<p class="empty">This campaign has no opening scene. You can write one.</p>`}
  <//>`;

const CHAPTERS = { rumours: Rumours, factions: Factions, threads: Threads, people: Peoples, tables: Tables, creatures: Bestiary, opening: Opening, pins: Pins };

export function Lore() {
  const { answer: lore } = useAnswer("lore", {});
  const { chapter } = store;
  return html`
    <div class="page entries">
      <${Switch} label="Lore" options=${Object.keys(CHAPTERS)} chosen=${chapter} onChoose=${(chapter) => update({ chapter })} />
      ${lore && html`<${CHAPTERS[chapter]} ...${lore} />`}
    </div>`;
}
