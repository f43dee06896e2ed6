// Whatever has stopped the clock, with what the GM needs to settle it and go on.
import { Button, html, Icon } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { Ambushes } from "../ambush/card.js";
import { Orders } from "../dialogs/orders.js";
import { CHORES, Outcome, Slain, Unfinished } from "../larder/cards.js";
import { Larder } from "../larder/larder.js";
import { Form } from "../parts/form.js";
import { Facts, Prose } from "../parts/prose.js";
import { Market } from "../party/market.js";
import { Gear, Stores } from "../party/stores.js";
import { act, openDialog, play, showHex, store } from "../store.js";
import { Exposure, Storm } from "../weather/cards.js";
import { rollTitle } from "./journal.js";

const opener = (words, Body) => html`<${Button} onClick=${() => openDialog(Body)}>${words}<//>`;
const camp = () => html`<${Button} icon="tent" onClick=${() => play("camp")}>Camp<//>`;

function Onward({ children }) {
  const { interrupted } = store.table.status;
  return html`
    <${Unfinished} />
    <div class="row buttons">
      ${children}
      ${interrupted
        ? html`<${Button} kind="primary" icon="footprints" data-key="on" onClick=${() => play("resume")}>Go on<//>`
        : html`<${Button} data-key="on" onClick=${() => act("settle", {}, { quiet: true })}>Done<//>`}
    </div>`;
}

const OUTCOMES = { fights: "Fought", "talks with": "Talked", evades: "Evaded" };

function surprise({ party_surprised: party, foe_surprised: foe }) {
  return party && foe ? "Both sides" : party ? "The party is surprised" : foe ? "They are surprised" : "None";
}

const Encounter = ({ pause: { meeting } }) => html`
  <p class="aloud">${capital(meeting.who)}${meeting.doing && `, ${meeting.doing}`}, ${meeting.distance} ${meeting.unit} off.</p>
  <${Facts} facts=${{ Surprise: meeting.ambush?.text ?? surprise(meeting), Reaction: capital(meeting.reaction), Figures: meeting.figures, Note: meeting.note }} />
  <${Ambushes} meeting=${meeting} />
  <${Slain} meeting=${meeting} />
  <${Onward}>
    ${Object.entries(OUTCOMES).map(([outcome, words]) => html`
      <${Button} title="Write it in the players' journal" onClick=${() => act("settle", { outcome }, { quiet: true })}>${words}<//>`)}
  <//>`;

function Sites() {
  const sites = store.table.found;
  const reading = store.tab === "hex" && !store.selected;
  return html`
    ${sites.map((site) => html`
      <h4>${capital(site.name || site.kind)} ${site.name && html`<span class="tag">${site.kind}</span>`}</h4>
      ${site.seen && !reading && html`<p class="aloud">${site.seen}</p>`}`)}
    <${Onward}>
      ${!reading && html`<${Button} icon="book-open" onClick=${() => showHex(null)}>Read the key<//>`}
      ${sites.some((site) => site.wares.length) && opener("Buy and hire", Market)}
    <//>`;
}

function Rolls({ pause: { wanted } }) {
  const fields = wanted.map((roll, n) => [`roll ${n}`, {
    label: `${capital(rollTitle(roll))}: ${roll.dice}${roll.dc === undefined ? "" : ` against ${roll.dc}`}`, type: "number", required: true,
  }]);
  return html`
    <${Form} key=${wanted.map((roll) => roll.id).join()} first submit="Go on" fields=${Object.fromEntries(fields)}
      onSubmit=${(totals) => play("resume", { totals: Object.values(totals) })}>${opener("Orders", Orders)}<//>`;
}

const told = (buttons = () => null) => ({ pause }) => html`<p><${Prose} text=${pause.text} /></p><${Onward}>${buttons()}<//>`;

const Settled = () => html`<${Onward}>${opener("Loot", Gear)}${opener("Larder", Larder)}${camp()}<//>`;
const Done = ({ pause }) => html`<${Outcome} pause=${pause} /><${Onward}>${opener("Larder", Larder)}${camp()}<//>`;
const Stuck = ({ pause }) => html`
  <p>${pause.text}</p>
  <p class="faint">Give it a boat under Gear, choose somewhere that it can reach, or put it ashore from a hex's menu.</p>
  <${Onward}>${opener("Gear", Gear)}${camp()}<//>`;

// By the reason for the pause. One that is not here gets its text, and a button to go on.
const CARDS = {
  encounter: ["Encounter", "swords", Encounter],
  site: ["A discovery", "map-pin", Sites],
  rolls: ["The players roll", "dices", Rolls],
  weather: ["A storm", "cloud-lightning", Storm],
  exposure: ["Dangerous weather", "thermometer", Exposure],
  shortage: ["Running short", "wheat", told(() => [opener("Orders", Orders), opener("Stores", Stores), camp()])],
  exhaustion: ["Exhaustion", "hourglass", told(() => [opener("Orders", Orders), camp()])],
  overloaded: ["Overloaded", "weight", told(() => [opener("Gear", Gear), opener("Stores", Stores), opener("Larder", Larder)])],
  mishap: ["A mishap", "cloud-sun", told(() => opener("Gear", Gear))],
  astray: ["Astray", "compass", told(() => html`
    <${Button} onClick=${() => act("set_lost", { veer: "found" }).then(() => play("resume"))}>They realise it<//>`)],
  done: ["The work is done", "check", Done],
  stuck: ["Stranded", "compass", Stuck],
  dead: ["The end of the road", "flag", told()],
};
const Told = told();

function cardFor({ pause, interrupted }) {
  if (!pause) return interrupted && [`The ${interrupted === "travel" ? "journey" : CHORES[interrupted] ?? interrupted} is waiting`, "hourglass", Settled];
  if (pause.reason === "arrived" && pause.sites) return ["Arrived", ...CARDS.site.slice(1)];
  if (pause.sites && !pause.meeting) return CARDS.site;
  return CARDS[pause.reason] ?? (interrupted && [capital(pause.reason), "hourglass", Told]);
}

export function Card() {
  const { status } = store.table;
  const [title, icon, Body] = cardFor(status) || [];
  return Body && html`
    <section class="card stack" aria-label=${title} aria-live="polite" key=${title}>
      <header class="spread"><h2><${Icon} name=${icon} /> ${title}</h2><small>${status.time} in ${status.hex}</small></header>
      <${Body} pause=${status.pause} />
    </section>`;
}
