// The planner's odds and packing list, for the GM and for the players. The page also needs odds.css.
import { centre, corners, unlabel } from "../map/hexes.js";
import { Histogram, percent } from "./chances.js";
import { html, Icon } from "./ui.js";
import { capital, counted, number } from "./words.js";

// The gravest first.
const TROUBLES = {
  death: ["A death", "x"], exhaustion: ["Exhaustion", "hourglass"], thirsty: ["Thirst", "droplet"],
  hungry: ["Hunger", "wheat"], lost: ["Lost", "compass"],
};
const NOTABLE = 0.02;
const MOST_SIGNS = 8;
const HATCHING = { lost: "M12 0V24", harm: "M12 0V24M0 12H24" };
const TAIL = 0.01;

const precisely = (share) => (share > 0 && share < 0.001 ? "<0.1%" : share < 1 && share > 0.999 ? ">99.9%" : `${number(share * 100)}%`);

function Chance({ odds, of, name, icon }) {
  const share = odds[`p_${of}`];
  return html`
    <div class=${icon && share >= NOTABLE ? (of === "lost" ? "warn" : "bad") : ""}>
      <dt>${icon && html`<${Icon} name=${icon} />`} ${name}</dt>
      <dd><b>${precisely(share)}</b> <small>±${number(Math.max(odds.error[`p_${of}`] * 100, 0.1))}</small></dd>
    </div>`;
}

/** The middle line of each day's store, in a band that holds four trips in five. */
function Fan({ name, of, stores }) {
  const days = stores.length > 1 ? stores : [...stores, ...stores];
  const top = Math.ceil(Math.max(1, ...days.map((day) => day[of][2])));
  const points = (n) => days.map((day, x) => `${(100 * x) / (days.length - 1)},${100 - (100 * day[of][n]) / top}`);
  const [last, [lean, usual, ample]] = [days.at(-1).day, days.at(-1)[of].map((each) => number(each, 0))];
  const said = `${name} by day: ${number(days[0][of][1], 0)} at first, and on day ${last} usually ${usual} (${lean} to ${ample})`;
  return html`
    <figure class="fan ${of}">
      <figcaption>${name} <small>0 to ${number(top)}</small></figcaption>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${said}>
        <title>${said}</title>
        <polygon points=${[...points(2), ...points(0).reverse()].join(" ")} /><polyline points=${points(1).join(" ")} />
      </svg>
      <small class="spread"><span>day 1</span><span>${last}</span></small>
    </figure>`;
}

/** Every day from the first arrival has a bar, until the last few trips, which share one. */
function Arrivals({ odds: { arrivals, trials, p_arrive } }) {
  const bars = [];
  for (let day = Math.min(...Object.keys(arrivals)), left = Math.round(p_arrive * trials); left > 0; day++) {
    const here = arrivals[day] ?? 0;
    const trips = left - here <= TAIL * p_arrive * trials ? left : here;
    bars.push([trips > here ? `${day}+` : day, trips / trials]);
    left -= trips;
  }
  return html`<figure><figcaption>Day of arrival</figcaption><${Histogram} label="The chance of arriving on each day" bars=${bars} labels=${4} /></figure>`;
}

export const Odds = ({ odds }) => html`
  <dl class="odds-grid">
    <${Chance} odds=${odds} of="arrive" name="Arriving" /><${Chance} odds=${odds} of="fed" name="Arriving fed" />
    <div><dt>Encounters</dt><dd><b>${number(odds.encounters)}</b></dd></div>
    ${Object.entries(TROUBLES).reverse().map(([of, [name, icon]]) => html`<${Chance} odds=${odds} of=${of} name=${name} icon=${icon} />`)}
  </dl>
  <div class="odds-charts">
    ${odds.stores.length > 0 && html`<${Fan} name="Food" of="food" stores=${odds.stores} /><${Fan} name="Water" of="water" stores=${odds.stores} />`}
    ${odds.p_arrive > 0 && html`<${Arrivals} odds=${odds} />`}
  </div>
  <details class="assumed">
    <summary>From ${counted(odds.trials, "trial")}: what is assumed</summary>
    <ul>
      ${odds.assumes.map((each) => html`<li>${each}</li>`)}
      <li>± is the sampling error in points, 19 times in 20.</li>
      <li>Food and water are in person-days. The line is the middle trip, and the band holds four in five.</li>
      <li>A hex is hatched if a trouble first comes there on ${percent(NOTABLE)} of trips or more. Its sign is the gravest.</li>
      ${Object.entries(TROUBLES).map(([of, [name]]) => {
        const spots = odds.trouble.filter((spot) => spot[of] >= NOTABLE).map((spot) => `${spot.hex} (${percent(spot[of])})`);
        return spots.length > 0 && html`<li><b>${name}:</b> first at ${spots.join(", ")}.</li>`;
      })}
    </ul>
  </details>`;

/** For the map: hatching, which is crossed for any trouble but being lost. The worst hexes have its sign and chance. */
export function RiskyHexes({ grid, odds }) {
  const spots = odds.trouble.flatMap((spot) => {
    const of = Object.keys(TROUBLES).find((each) => spot[each] >= NOTABLE);
    return of ? [{ of, share: spot[of], name: spot.hex, hex: unlabel(spot.hex), kind: of === "lost" ? of : "harm" }] : [];
  });
  return html`
    <g class="risks">
      ${Object.entries(HATCHING).map(([kind, shape]) => html`
        <pattern id="hatch-${kind}" class=${kind} width="24" height="24" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect width="24" height="24" /><path d=${shape} />
        </pattern>`)}
      ${spots.map(({ share, name, hex, kind }) => html`
        <polygon class="risk ${kind}" data-hex=${name} points=${corners(grid, hex)} fill="url(#hatch-${kind})" opacity=${Math.min(0.45 + 3 * share, 1)} />`)}
      ${spots.toSorted((a, b) => b.share - a.share).slice(0, MOST_SIGNS).map(({ of, share, hex, kind }) => html`
        <g class="sign ${kind}" transform="translate(${centre(grid, hex)}) translate(-10 -30)">
          <rect x="-60" y="-22" width="120" height="44" rx="12" />
          <svg x="-56" y="-18" width="36" height="36"><${Icon} name=${TROUBLES[of][1]} /></svg>
          <text x="19" y="11">${percent(share)}</text>
        </g>`)}
    </g>`;
}

export const PackingList = ({ packing }) => html`
  <dl class="packing">
    <dt>Carry</dt><dd><b>${capital(packing.words)}</b></dd>
    <dt>Load</dt><dd>${packing.weight} of food and water</dd>
    <dt>Clothing</dt><dd>${capital(packing.clothing)}</dd>
    <dt>Mules</dt><dd>${packing.mules ? `${packing.mules} more` : "No more needed"}</dd>
    <dt>To buy</dt><dd>${packing.buy.map(({ count, item }) => `${number(count)} × ${item}`).join(", ") || "Nothing"}</dd>
    ${packing.buy.length > 0 && html`<dt>Cost</dt><dd><b>${packing.cost}</b></dd>`}
  </dl>`;
