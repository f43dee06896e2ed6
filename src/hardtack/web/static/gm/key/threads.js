// The mysteries that run across the map, and their clues.
import { Button, html } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { Editable, filled } from "../parts/editable.js";
import { Picture } from "../parts/picture.js";
import { Facts, Prose } from "../parts/prose.js";
import { act, update, useAnswer } from "../store.js";
import { turnTo } from "./sought.js";

const area = (label, value) => ({ label, type: "area", value });

function FoundButton({ thread, clue, found }) {
  return html`
    <${Button} kind="small" icon=${found ? "check" : "eye"} aria-pressed=${found}
      label=${found ? `Clue ${clue} is found` : `They find clue ${clue}`}
      onClick=${() => act("find_clue", { number: thread, clue, found: !found })}>${found ? "Found" : "They find it"}<//>`;
}

/** What threads have put in one room or place. */
export function ThreadNotes({ notes }) {
  const toThread = (thread) => update({ tab: "lore", chapter: "threads", sought: ["thread", thread] });
  return notes.map(
    (note) => html`
      <div class="thread-note stack">
        <p>
          <button type="button" class="link" onClick=${() => toThread(note.thread)}>${note.title}</button>
          ${" "}<${Prose} text=${note.text} />
        </p>
        ${note.clue > 0 && html`<div><${FoundButton} ...${note} /></div>`}
      </div>`,
  );
}

function Step({ thread, step }) {
  const clues = thread.clues.filter((clue) => clue.step === step.number);
  return html`
    ${clues.map(
      (clue) => html`
        <div class="clue spread">
          <p class="grow"><b>Clue ${clue.number}.</b> <${Prose} text=${`${clue.where}. ${clue.text}`} /></p>
          <${FoundButton} thread=${thread.number} clue=${clue.number} found=${clue.found} />
        </div>`,
    )}
    <p class="thread-note">
      <b>${step.number === thread.steps.length ? "The answer" : `Step ${step.number}`}.</b>
      ${" "}<${Prose} text=${`${step.where}. ${step.text}`} />
    </p>`;
}

function fieldsOf(thread) {
  const parts = (what, list) =>
    Object.fromEntries(list.map(({ number, text }) => [`${what}${number}`, area(`${capital(what)} ${number}`, text)]));
  return filled(thread, {
    name: { label: "Name", size: "whole" },
    mystery: area("The mystery", thread.mystery),
    ...parts("step", thread.steps),
    ...parts("clue", thread.clues),
    if_left: area("If nobody steps in", thread.if_left),
    if_helped: area("If the party does", thread.if_helped),
  });
}

function Thread({ thread }) {
  const { number, name, clues } = thread;
  const found = `${clues.filter((clue) => clue.found).length} of ${clues.length} clues`;
  return html`
    <${Editable} entryRef=${turnTo("thread", number)} name=${name} names=${[["thread", number, name]]}
      heading=${html`<h3>${name} <span class="tag">${found}</span></h3>`}
      fields=${fieldsOf(thread)} onSave=${(fields) => act("edit_thread", { number, fields })}
      more=${{ Reroll: () => act("reroll_thread", { number }), Remove: () => act("remove_thread", { number }) }}>
      <p>${thread.mystery}</p>
      <${Picture} class="plan diagram" svg=${thread.svg} alt="The sites of ${name}, joined by its clues" />
      <${Facts} facts=${{ Faction: capital(thread.faction), Rumours: thread.rumours.join(", ") }} />
      <details>
        <summary>Clues and steps</summary>
        <div class="stack">
          ${thread.steps.map((step) => html`<${Step} thread=${thread} step=${step} />`)}
          <${Facts} facts=${{ "Left alone": thread.if_left, "If they step in": thread.if_helped }} />
        </div>
      </details>
    <//>`;
}

export function Threads() {
  const { answer: threads } = useAnswer("threads", {});
  return html`
    <div class="row"><${Button} kind="small" icon="dices" onClick=${() => act("add_thread")}>Roll one<//></div>
    ${threads?.length === 0 && html`<p class="empty">No mystery runs through this land yet.</p>`}
    ${threads?.map((thread) => html`<${Thread} key=${thread.number} thread=${thread} />`)}`;
}
