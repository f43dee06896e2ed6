// The travel diary, with every roll a click away.
import { Button, html, Icon, useLayoutEffect, useRef, useState } from "../../shared/ui.js";
import { unbroken } from "../../shared/words.js";
import { Weather } from "../dialogs/weather.js";
import { Prompt } from "../parts/dialog.js";
import { Field } from "../parts/field.js";
import { Prose } from "../parts/prose.js";
import { SealButton } from "../seals/seals.js";
import { act, openDialog, play, store, useAnswer } from "../store.js";

const EARLIER_DAYS = 30;
const ICONS = {
  encounter: "swords", ambush: "eye-off", site: "map-pin", lost: "compass", astray: "compass", found: "compass", arrived: "flag", edge: "flag",
  weather: "cloud-sun", mishap: "cloud-sun", shortage: "wheat", exhaustion: "hourglass", note: "pencil", search: "eye", rumour: "message-circle",
  kill: "beef", work: "beef",
};

export const rollTitle = ({ purpose, subject }) => (subject ? `${purpose} (${subject})` : purpose);

const Overrule = ({ roll }) => html`
  <${Prompt} title="Overrule a roll" submit="Overrule"
    about="${roll.dice} gave ${roll.total} for ${rollTitle(roll)}. The last order is played again with your total in its place."
    fields=${{ total: { label: "New total", type: "number", value: roll.total, required: true } }}
    onSubmit=${({ total }) => play("overrule", { roll: roll.number, total })}><${SealButton} roll=${roll} /><//>`;

const Note = () => html`
  <${Prompt} title="Write in the journal" submit="Write" onSubmit=${(note) => act("note", note, { quiet: true })}
    fields=${{ text: { label: "Note", type: "area", required: true }, public: { label: "The players can read it too", type: "check", size: "whole" } }} />`;

const Roll = ({ roll }) => html`
  <li>
    <button type="button" title="Overrule" onClick=${() => openDialog(roll.purpose.startsWith("weather") ? Weather : Overrule, { roll })}>
      <span>${rollTitle(roll)}</span> <span>${roll.dice} ${roll.supplied ? "(given)" : `[${(roll.faces ?? []).join(", ")}]`}</span>
      ${" "}<span><b>${roll.total}</b>${roll.dc !== undefined && ` v ${roll.dc}`}</span>
    </button>
  </li>`;

function Entry({ entry: { kind, text = "", rolls = [] }, rolled }) {
  const [, date, weather] = (kind === "day" && /^(.*?)\. (.*)$/s.exec(text)) || [];
  return html`
    ${date && html`<h3>${date}</h3><p class="entry day">${unbroken(weather)}</p>`}
    ${!date && text && html`
      <p class="entry ${kind === "opening" ? "aloud" : kind}">${ICONS[kind] && html`<${Icon} name=${ICONS[kind]} />`}<${Prose} text=${text} /></p>`}
    ${rolled && rolls.length > 0 && html`<ul class="rolls">${rolls.map((roll) => html`<${Roll} roll=${roll} />`)}</ul>`}`;
}

export function Journal() {
  const { table } = store;
  const [rolled, setRolled] = useState(Boolean(sessionStorage.rolled));
  const [from, setFrom] = useState();
  const { answer: longer } = useAnswer("diary", from && { first_day: from });
  const entries = [...(longer ?? []).filter((entry) => entry.day < table.first_day), ...table.journal];
  const firstDay = Math.min(from ?? Infinity, table.first_day);
  const dayStarts = new Map(entries.map((entry, n) => [entry.day, n]).reverse());
  const page = useRef();
  const begun = entries.some((entry) => entry.kind !== "opening");
  useLayoutEffect(() => {
    page.current.scrollTop = begun ? page.current.scrollHeight : 0;
  }, [table.revision, rolled]);
  return html`
    <div ref=${page} class="journal page" role="log" aria-label="Journal" tabindex="0">
      ${firstDay > 1 && html`<${Button} kind="quiet small" icon="arrow-up" onClick=${() => setFrom(Math.max(firstDay - EARLIER_DAYS, 1))}>Earlier days<//>`}
      ${entries.map((entry, n) => html`<${Entry} key="${entry.day} ${n - dayStarts.get(entry.day)}" entry=${entry} rolled=${rolled} />`)}
      ${!entries.length && html`<p class="empty">Nothing has happened yet. Click a hex on the map, then Go.</p>`}
    </div>
    <footer class="spread">
      <${Field} type="check" label="Show the rolls" value=${rolled} onValue=${(on) => setRolled(Boolean((sessionStorage.rolled = on ? "yes" : "")))} />
      <${Button} kind="quiet small" icon="notebook-pen" onClick=${() => openDialog(Note)}>Write a note<//>
    </footer>`;
}
