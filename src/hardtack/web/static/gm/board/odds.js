// The odds of the journey to the chosen hex, as the party is and on its standing orders.
import { Odds } from "../../shared/odds.js";
import { Working } from "../../shared/plans.js";
import { Button, html, useState } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { store, update } from "../store.js";

function openPlan() {
  update({ tab: "plan" });
  document.querySelector(".leaf").scrollIntoView();
}

/** Beside the Go button. A journey that is under way has its odds only when they are asked for. */
export function OddsLine({ odds }) {
  if (!odds) return html`<small><button type="button" class="link" onClick=${openPlan}>See the odds</button></small>`;
  if (odds.refused) return html`<small class="bad">${odds.refused}</small>`;
  return html`<small class="odds-line" aria-live="polite">${odds.stale ? "Working out the odds…" : capital(odds.answer.summary)}</small>`;
}

// On a lower screen the odds would leave no room for the key, so they start folded.
const ROOMY = "(min-height: 800px)";

/** Under the hex's key. */
export function OddsPanel({ planning: { way, odds } }) {
  const [open, setOpen] = useState(() => matchMedia(ROOMY).matches);
  if (!odds || odds.refused || store.tab === "plan") return null;
  return html`
    <section class="odds-panel stack" aria-label="The odds">
      <header class="spread">
        <h3 class="grow">The odds to ${way.to}</h3>
        <${Button} kind="small" icon="backpack" title="What to pack, and the choices side by side" onClick=${openPlan}>Quartermaster<//>
        <${Button} kind="quiet small" icon=${open ? "chevron-down" : "chevron-right"} label=${open ? "Fold the odds away" : "Show the odds"}
          onClick=${() => setOpen(!open)} />
      </header>
      ${open && odds.answer && html`<div class="stack ${odds.stale ? "stale" : ""}"><${Odds} odds=${odds.answer} /></div>`}
      ${open && html`<${Working} slot=${odds} />`}
    </section>`;
}
