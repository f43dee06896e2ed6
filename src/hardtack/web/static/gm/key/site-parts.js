// The numbered parts of a site: a settlement's places and people, and a dungeon's wanderers.
import { html, useState } from "../../shared/ui.js";
import { capital, counted } from "../../shared/words.js";
import { Editable } from "../parts/editable.js";
import { Picture } from "../parts/picture.js";
import { Prose } from "../parts/prose.js";
import { act, useAnswer } from "../store.js";
import { turnTo } from "./sought.js";
import { ThreadNotes } from "./threads.js";

const area = (label, value) => ({ label, type: "area", value });

/** A room's exits, as in "outside, 2, 5 (locked)". */
export function exitsOf({ number, exits, locked = [], secret = [], way_out }) {
  const mark = (other) => (locked.includes(other) ? " (locked)" : secret.includes(other) ? " (secret)" : "");
  return [...(number === 1 || way_out ? ["outside"] : []), ...exits.map((other) => other + mark(other))].join(", ");
}

export const notesIn = (site, room) => site.thread_notes.filter((note) => note.room === room);

function Place({ site, place, isDrawn, draftNames }) {
  const { number } = place;
  const people = site.people.map((person, n) => ({ ...person, n: n + 1 })).filter((person) => person.place === number);
  const newcomer = `person${site.people.length + 1}`;
  const fields = {
    [`place${number}.name`]: { label: "Name", size: "whole", value: place.name },
    [`place${number}`]: area("What the players know", place.seen),
    [`place${number}.secret`]: area("What only you know", place.secret ?? ""),
    ...Object.fromEntries(people.map((person) => [`person${person.n}`, area(person.name, person.text)])),
    [newcomer]: area("Someone else who is here", ""),
  };
  const save = (edited) =>
    act("edit_site", { id: site.id, fields: edited[newcomer] ? { ...edited, [`${newcomer}.place`]: number } : edited });
  return html`
    <${Editable} entryRef=${isDrawn ? turnTo("site", site.id, "rooms", number) : null} name="place ${number}"
      names=${draftNames(site, `place ${number}`)} heading=${html`<h4>${number}. ${place.name}</h4>`} fields=${fields} onSave=${save}>
      <p class="aloud">${place.seen}</p>
      ${[place.secret, ...people.map((person) => person.text)].map((text) => text && html`<p><${Prose} text=${text} /></p>`)}
      <${ThreadNotes} notes=${notesIn(site, number)} />
    <//>`;
}

export function Places({ site, draftNames }) {
  const [open, setOpen] = useState(false);
  const [isDrawn, setDrawn] = useState(false);
  const { answer: plan } = useAnswer("site_plan", open && { id: site.id });
  function onToggle(event) {
    setOpen(event.target.open);
    setDrawn(false);
  }
  return html`
    <details ref=${turnTo("site", site.id, "rooms")} onToggle=${onToggle}>
      <summary>Plan, ${counted(site.places.length, "place")} and who is there</summary>
      <div class="stack">
        ${open && plan && html`<${Picture} class="plan town" svg=${plan} alt="Plan of the places" onLoad=${() => setDrawn(true)} />`}
        ${open && site.places.map((place) => html`<${Place} key=${place.number} ...${{ site, place, isDrawn, draftNames }} />`)}
      </div>
    </details>`;
}

export function Wanderers({ site, draftNames }) {
  const { dice, rows } = site.wanderers;
  const faces = ({ low, high }) => (low === high ? low : `${low}–${high}`);
  const fields = rows.flatMap((row, n) => [
    [`wanderer${n + 1}`, { label: `On ${faces(row)}`, value: row.creature, size: "third" }],
    [`wanderer${n + 1}.number`, { label: `How many on ${faces(row)}`, value: row.number ?? "1", size: "third" }],
    [`wanderer${n + 1}.doing`, { label: `Doing what on ${faces(row)}`, value: row.doing ?? "", size: "third" }],
  ]);
  return html`
    <${Editable} name="the wanderers" names=${draftNames(site, "wanderers")} heading=${html`<h4>Wanderers (${dice})</h4>`}
      fields=${Object.fromEntries(fields)} onSave=${(edited) => act("edit_site", { id: site.id, fields: edited })}>
      ${rows.map(
        (row) => html`
          <p><b>${faces(row)}</b> ${row.home ? "Some of its holders" : `${capital(row.creature)} (${row.number ?? 1})`}${row.doing && `, ${row.doing}`}</p>`,
      )}
    <//>`;
}
