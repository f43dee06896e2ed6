// The room that the party is in: its words, its trap, its occupants, its hoard and its exits.
import { Button, html } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { FoldedBlock } from "../creatures/block.js";
import { FightHere } from "../fight/opening.js";
import { TakeHoard } from "../key/site-state.js";
import { ThreadNotes } from "../key/threads.js";
import { Difficulty } from "../parts/difficulty.js";
import { Editable, filled } from "../parts/editable.js";
import { Menu } from "../parts/menu.js";
import { Prose } from "../parts/prose.js";
import { act, store, update } from "../store.js";
import { goTo } from "./plan.js";

function Trap({ trap, number }) {
  const spring = (name) => act("spring_trap", { name, trap: number });
  return html`
    <div class="holds trap spread">
      <p class="grow"><b>Trap</b> ${trap.terms}</p>
      ${
        trap.damage &&
        html`
          <${Menu} kind="small" icon="dices" words="Who fails?">
            ${store.table.status.members.map(({ name }) => html`<${Button} kind="quiet" onClick=${() => spring(name)}>${name}<//>`)}
          <//>`
      }
    </div>`;
}

function Occupants({ delve, room }) {
  const fight = () => act("fight_in_room", {}, { quiet: true }).then(() => update({ fightAside: false }));
  const whole = { id: delve.site, monster: delve.monster, number: delve.number, foes: room.foes };
  return html`
    <div class="holds foes stack">
      <div class="spread">
        <b class="grow">${capital(room.foes)}</b>
        ${room.number ? !store.table.fight && html`<${Button} kind="primary" icon="swords" onClick=${fight}>Fight<//>` : html`<${FightHere} site=${whole} />`}
      </div>
      <${Difficulty} difficulty=${room.difficulty} />
      <${FoldedBlock} name=${delve.monster} figures=${room.figures} />
    </div>`;
}

function Hoard({ delve, hoard }) {
  return html`
    <div class="holds hoard stack">
      <p><b>Hoard</b> ${delve.hoard_taken ? `Taken on day ${delve.hoard_taken}.` : html`<${Prose} text=${hoard} />`}</p>
      <div class="row"><${TakeHoard} site=${{ id: delve.site, hoard, hoard_taken: delve.hoard_taken }} /></div>
    </div>`;
}

function Words({ site, room }) {
  const text = html`<p class="words"><${Prose} text=${room.text} /></p>`;
  if (!room.number) return html`<h3>${room.name}</h3>${text}`;
  return html`
    <${Editable} name="this room" names=${[["room at hand", site, room.number, room.text]]} heading=${html`<h3>${room.number}. ${room.name}</h3>`}
      fields=${filled(room, { name: { label: "Name", size: "whole" }, text: { label: "Text", type: "area" } })}
      onSave=${(edited) => act("edit_site", { id: site, fields: { rooms: [{ number: room.number, ...edited }] } })}>${text}<//>`;
}

function Exit({ room, direction, name, seen, locked, hidden }) {
  if (locked || hidden) {
    const words = locked ? `Unlock the door to ${room}` : `Show the secret way to ${room}`;
    return html`<${Button} kind="small quiet" icon="eye" title=${name} onClick=${() => act("open_door", { room })}>${words}<//>`;
  }
  return html`
    <${Button} kind="small" icon=${seen ? "check" : "footprints"} title=${name} onClick=${() => goTo(room)}>${`${capital(direction)} to ${room}`}<//>`;
}

export function RoomAtHand() {
  const { delve } = store.table;
  const room = delve.here;
  if (!room) return null;
  return html`
    <section class="room-at-hand stack" aria-label="This room" key=${room.number}>
      <${Words} site=${delve.site} room=${room} />
      ${room.changed && html`<p class="faint">${room.changed}</p>`}
      ${room.searched && html`<p class="holds"><b>Search</b> ${room.searched}</p>`}
      ${room.traps.map((trap, n) => html`<${Trap} trap=${trap} number=${n + 1} />`)}
      ${room.foes && html`<${Occupants} delve=${delve} room=${room} />`}
      ${room.hoard && html`<${Hoard} delve=${delve} hoard=${room.hoard} />`}
      <${ThreadNotes} notes=${room.thread_notes} />
      <div class="row">
        ${room.exits.map((exit) => html`<${Exit} ...${exit} />`)}
        ${store.planAside && html`<${Button} kind="small primary" icon="map" onClick=${() => update({ planAside: false })}>Back to the plan<//>`}
      </div>
    </section>`;
}
