// The party's own journal, with the latest day first.
import { Recap } from "../shared/recap.js";
import { Button, html, useState } from "../shared/ui.js";
import { unbroken } from "../shared/words.js";
import { useAnswer } from "./answers.js";

const LATELY_DAYS = 3;

function byDay(lines) {
  const days = new Map();
  for (const line of lines) days.set(line.day, [...(days.get(line.day) ?? []), line]);
  return [...days].reverse();
}

function Day({ day, lines }) {
  const dawn = lines.find(({ kind }) => kind === "day");
  return html`
    <article class="day">
      <h3>Day ${day}</h3>
      ${dawn && html`<p class="dawn">${unbroken(dawn.text.replace(/^Day \d+, /, ""))}</p>`}
      ${lines.map((line) => line !== dawn && html`<p data-kind=${line.kind}>${line.text}</p>`)}
    </article>`;
}

const Days = ({ days }) =>
  days.length
    ? days.map(([day, lines]) => html`<${Day} key=${day} day=${day} lines=${lines} />`)
    : html`<p class="empty">The first page is blank. Each day on the road will be written here.</p>`;

/** The opening is long, and gives way as soon as there is news. */
export function Lately({ state: { journal } }) {
  const news = journal.filter(({ kind }) => kind !== "opening");
  const lines = news.some(({ kind }) => kind !== "day") ? news : journal;
  return html`<section class="lately"><h2>Lately</h2><${Days} days=${byDay(lines).slice(0, LATELY_DAYS)} /></section>`;
}

export function Journal({ state: { journal, first_day, previously } }) {
  const [wanted, setWanted] = useState(false);
  const { answer: whole, fault } = useAnswer("players_journal", wanted && { before: first_day }, first_day);
  const earlier = (whole ?? []).filter(({ day }) => day < first_day);
  return html`
    ${previously && html`<section aria-label="Previously"><h2>Previously</h2><${Recap} recap=${previously} /></section>`}
    <section>
      <h2>Journal</h2>
      <${Days} days=${byDay([...earlier, ...journal])} />
    </section>
    ${fault && html`<p class="bad" role="alert">${fault}</p>`}
    ${first_day > 1 && !whole && html`<${Button} icon="scroll-text" onClick=${() => setWanted(true)}>Earlier days<//>`}`;
}
