import { unlabel } from "../../map/hexes.js";
import { html, useState } from "../../shared/ui.js";
import { CreatureHits, showCreature } from "../creatures/bestiary.js";
import { Dialog } from "../parts/dialog.js";
import { Field } from "../parts/field.js";
import { Refused } from "../parts/form.js";
import { ask, TYPING_MS, update, useAnswer } from "../store.js";

const CHAPTERS = { opening: "opening", thread: "threads", table: "tables", encounters: "tables" };

/** Where a hit is on its page, as sought.js takes it. */
function pathOf({ kind, hex, number, table, part }) {
  if (kind === "room" || kind === "place") return ["site", number, "rooms", part];
  if (table) return part ? [kind, table, "rows", part] : [kind, table];
  return number ? [kind, number] : ["hex", hex];
}

function show(hit) {
  if (!hit) return;
  const chapter = CHAPTERS[hit.kind];
  const page = chapter ? { tab: "lore", chapter } : { tab: "hex", selected: unlabel(hit.hex) };
  update({ ...page, sought: hit.kind === "opening" ? null : pathOf(hit), tool: null, dialog: null });
}

function moveFocus(event) {
  const stops = [...event.currentTarget.querySelectorAll("input, button")];
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!move) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + move]?.focus();
}

export function Search() {
  const [text, setText] = useState("");
  const { answer: hits, refused } = useAnswer("find", text.trim() && { text }, TYPING_MS);
  const { answer: found } = useAnswer("creatures", text.trim() && { text }, TYPING_MS);
  async function showFirst(event) {
    event.preventDefault();
    const [hit] = await ask("find", { text, limit: 1 });
    if (hit || !text.trim()) return show(hit);
    const [creature] = (await ask("creatures", { text })).creatures;
    if (creature) showCreature(creature.name);
  }
  return html`
    <${Dialog} title="Search the key">
      <form class="stack" onSubmit=${showFirst} onKeyDown=${moveFocus}>
        <${Field} first label="A name, a word or a hex number" value=${text} onValue=${setText} />
        <${Refused} why=${refused} />
        <${CreatureHits} creatures=${found?.creatures} />
        <ul class="hits">
          ${hits?.map((hit) => html`
            <li><button type="button" onClick=${() => show(hit)}>
              <span><b>${hit.name}</b> <span class="tag">${hit.kind}</span></span> <span class="faint">${hit.hex}</span> <small>${hit.text}</small>
            </button></li>`)}
        </ul>
        ${hits?.length === 0 && html`<p class="empty">Nothing in the key has all of those words.</p>`}
      </form>
    <//>`;
}
