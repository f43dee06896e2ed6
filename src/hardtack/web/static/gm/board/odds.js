// The planner's odds for a journey.
import { html } from "../../shared/ui.js";
import { counted, number } from "../../shared/words.js";
import { Histogram, percent } from "../parts/chances.js";
import { Dialog } from "../parts/dialog.js";
import { Refused } from "../parts/form.js";
import { Facts } from "../parts/prose.js";
import { openDialog, useAnswer } from "../store.js";

// The line under the map is a quick look, taken once the GM has settled on a hex.
const QUICK = { trials: 500, seed: 1 };
const SETTLED_MS = 350;

const usually = ({ p10, p50, p90 }) => (p10 === p90 ? counted(p50, "day") : `${p10} to ${p90} days`);

function Odds({ where, to }) {
  const { answer: odds, refused } = useAnswer("plan", where);
  return html`
    <${Dialog} title="The odds of reaching ${to}">
      <${Refused} why=${refused} />
      ${!odds && !refused && html`<p class="empty">Playing the journey many times over…</p>`}
      ${odds && html`
        <${Facts} facts=${{
          Arriving: percent(odds.p_arrive),
          Days: odds.p_arrive > 0 && `Usually ${odds.days.p50}; four trips in five take ${usually(odds.days)}`,
          Lost: percent(odds.p_lost),
          Hungry: percent(odds.p_hungry),
          Thirsty: percent(odds.p_thirsty),
          "A death": percent(odds.p_death),
          Encounters: `${number(odds.encounters)} to expect`,
        }} />
        ${odds.p_arrive > 0 && html`
          <h3>Day of arrival</h3>
          <${Histogram} label="The chance of arriving on each day" bars=${Object.entries(odds.arrivals).map(([day, trips]) => [day, trips / odds.trials])} />`}
        <small>From ${number(odds.trials)} trials on the standing orders. ${odds.assumes.join(" ")}</small>`}
    <//>`;
}

/** Unless they are `quick`, the odds wait to be asked for. */
export function OddsLine({ where, to, quick }) {
  const { answer: odds, waiting, refused } = useAnswer("plan", quick && { ...where, ...QUICK }, SETTLED_MS);
  if (refused) return html`<small class="bad">${refused}</small>`;
  const risks = odds && { lost: odds.p_lost, hungry: odds.p_hungry, thirsty: odds.p_thirsty, "a death": odds.p_death };
  const said = odds && !waiting && [
    odds.p_arrive > 0 ? `Likely ${usually(odds.days)}` : "They would not arrive",
    ...Object.entries(risks).filter(([, share]) => share >= 0.005).map(([risk, share]) => `${risk} ${percent(share)}`),
  ];
  return html`<small>${said && `${said.join(" · ")} · `}<button type="button" class="link" onClick=${() => openDialog(Odds, { where, to })}>${quick ? "Odds" : "See the odds"}</button></small>`;
}
