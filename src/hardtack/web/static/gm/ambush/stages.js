// The two halves of an ambush, the approach and the spring: as odds until they are rolled, and then as they fell.
import { Button, html } from "../../shared/ui.js";
import { capital, number, signed } from "../../shared/words.js";
import { percent } from "../../shared/chances.js";

const TONES = { "at once": "good", ready: "", caught: "warn", reeling: "bad" };
const slug = (outcome) => outcome.replace(" ", "-");
const modifier = (value, { edge }) => `${signed(value)}${edge < 0 ? " with disadvantage" : ""}`;

const Total = ({ roll, onRoll }) => html`
  <button type="button" class="link" title="Overrule" aria-label="Overrule roll ${roll.number}" onClick=${() => onRoll(roll)}>
    <b>${roll.total}</b>
  </button>${" "}<small>${roll.dice} ${roll.supplied ? "(given)" : `[${roll.faces.join(", ")}]`}</small>`;

export function Approach({ ambush, odds, onRoll, onSpring }) {
  const { stealth, terms, checks } = ambush;
  return html`
    <section class="stack" aria-label="The approach">
      <header>
        <h3>Staying hidden</h3>
        <small>${terms.prepared ? "Intelligence" : "Wisdom"} (Stealth) ${modifier(stealth.hiding, stealth)}, to beat passive Perception ${odds.dc - 1}</small>
      </header>
      <table class="list">
        ${checks.map(({ feet, roll, hidden }) => html`
          <tr>
            <th scope="row" class="figure">${feet} ft</th>
            <td colspan="2"><${Total} roll=${roll} onRoll=${onRoll} /></td>
            <td class="figure"><span class="tag ${hidden ? "good" : "bad"}">${hidden ? "Unseen" : "Spotted"}</span></td>
          </tr>`)}
        ${odds.approach.map(({ feet, rolled, hidden }) => html`
          <tr title=${rolled ? "" : "No further roll"}>
            <th scope="row" class="figure">${feet} ft</th>
            <td><div class="lots"><i class="hidden" style=${{ width: `${100 * hidden}%` }} /></div></td>
            <td class="figure">${percent(hidden)} unseen</td>
            <td class="figure">
              ${onSpring && html`<${Button} kind="small" label="Spring at ${feet} ft" onClick=${() => onSpring(feet)}>Spring here<//>`}
            </td>
          </tr>`)}
      </table>
    </section>`;
}

/** Like defenders share a row. */
function alike(defenders) {
  const runs = [];
  const mark = ({ name, chances }) => JSON.stringify([name.replace(/\d+$/, ""), chances]);
  for (const each of defenders) {
    if (runs.length && mark(runs.at(-1)) === mark(each)) runs.at(-1).last = each.name.split(" ").at(-1);
    else runs.push({ ...each });
  }
  return runs;
}

function Chances({ odds: { spring, words } }) {
  return html`
    <table class="list chances">
      <tr><td />${Object.entries(words).map(([outcome, said]) => html`<th scope="col"><i class="swatch ${slug(outcome)}" />${capital(said)}</th>`)}</tr>
      ${alike(spring.defenders).map(({ name, last, perception, chances }) => html`
        <tr>
          <th scope="row">
            ${name}${last && ` to ${last}`} <span class="faint">${signed(perception)}</span>
            <div class="lots">${Object.entries(chances).map(([outcome, chance]) => html`<i class=${slug(outcome)} style=${{ width: `${100 * chance}%` }} />`)}</div>
          </th>
          ${Object.values(chances).map((chance) => html`<td>${percent(chance)}</td>`)}
        </tr>`)}
    </table>
    ${spring.defenders.length > 1 && html`
      <small>Someone is surprised ${percent(spring.anyone)}, everyone ${percent(spring.everyone)}; ${number(spring.mean)} on average.</small>`}`;
}

export function Spring({ ambush: { stealth, spring, fates }, odds, onRoll }) {
  return html`
    <section class="stack" aria-label="The spring">
      <header>
        <h3>${spring ? "The spring" : "If it is sprung"}</h3>
        <small>Dexterity (Stealth) ${modifier(stealth.springing, stealth)}, against each defender's Perception</small>
      </header>
      ${!spring ? html`<${Chances} odds=${odds} />` : html`
        <table class="list">
          <tr><th scope="row">The ambushers</th><td colspan="2"><${Total} roll=${spring} onRoll=${onRoll} /></td></tr>
          ${fates.map(({ name, roll, outcome }) => html`
            <tr>
              <th scope="row">${name}</th>
              <td><${Total} roll=${roll} onRoll=${onRoll} /></td>
              <td class="figure"><span class="tag ${TONES[outcome]}">${capital(odds.words[outcome])}</span></td>
            </tr>`)}
        </table>`}
    </section>`;
}
