// The planner's odds and packing list, for the GM and for the players. The page also needs odds.css.
import { centre, corners, unlabel } from "../map/hexes.js";
import { Histogram, percent } from "./chances.js";
import { html, Icon } from "./ui.js";
import { capital, counted, number } from "./words.js";

// The gravest first.
const TROUBLES = {
  death: ["A death", "flag"], exhaustion: ["Exhaustion", "hourglass"], thirsty: ["Thirst", "droplet"],
  hungry: ["Hunger", "wheat"], lost: ["Lost", "compass"],
};
const NOTABLE = 0.02;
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
  <dl class="chances">
    <${Chance} odds=${odds} of="arrive" name="Arriving" /><${Chance} odds=${odds} of="fed" name="Arriving fed" />
    <div><dt>Encounters</dt><dd><b>${number(odds.encounters)}</b></dd></div>
    ${Object.entries(TROUBLES).reverse().map(([of, [name, icon]]) => html`<${Chance} odds=${odds} of=${of} name=${name} icon=${icon} />`)}
  </dl>
  <div class="figures">
    ${odds.stores.length > 0 && html`<${Fan} name="Food" of="food" stores=${odds.stores} /><${Fan} name="Water" of="water" stores=${odds.stores} />`}
    ${odds.p_arrive > 0 && html`<${Arrivals} odds=${odds} />`}
  </div>
  <details class="assumed">
    <summary>From ${counted(odds.trials, "trial")}: what is assumed</summary>
    <ul>
      ${odds.assumes.map((each) => html`<li>${each}</li>`)}
      <li>± is the sampling error in points, 19 times in 20.</li>
      <li>Food and water are in person-days. The line is the middle trip, and the band holds four in five.</li>
      <li>A hatched hex shows the gravest trouble that first comes there on ${percent(NOTABLE)} of trips or more.</li>
      ${Object.entries(TROUBLES).map(([of, [name]]) => {
        const spots = odds.trouble.filter((spot) => spot[of] >= NOTABLE).map((spot) => `${spot.hex} (${percent(spot[of])})`);
        return spots.length > 0 && html`<li><b>${name}:</b> first at ${spots.join(", ")}.</li>`;
      })}
    </ul>
  </details>`;

/** For the map: hatching, with the trouble's sign and its chance. Any but being lost is cross-hatched. */
export const RiskyHexes = ({ grid, odds }) => html`
  <g class="risks">
    ${[["lost", "M12 0V24"], ["harm", "M12 0V24M0 12H24"]].map(([kind, shape]) => html`
      <pattern id="hatch-${kind}" class=${kind} width="24" height="24" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="24" height="24" /><path d=${shape} />
      </pattern>`)}
    ${odds.trouble.map((spot) => {
      const of = Object.keys(TROUBLES).find((each) => spot[each] >= NOTABLE);
      if (!of) return null;
      const [hex, kind] = [unlabel(spot.hex), of === "lost" ? of : "harm"];
      const [x, y] = centre(grid, hex);
      return html`
        <g key=${spot.hex} class="risk ${kind}" data-hex=${spot.hex}>
          <polygon points=${corners(grid, hex)} fill="url(#hatch-${kind})" opacity=${Math.min(0.45 + 2 * spot[of], 1)} />
          <g transform="translate(${x} ${y + 52})">
            <rect x="-62" y="-24" width="124" height="48" rx="12" />
            <svg x="-57" y="-19" width="38" height="38"><${Icon} name=${TROUBLES[of][1]} /></svg>
            <text x="20" y="13">${percent(spot[of])}</text>
          </g>
        </g>`;
    })}
  </g>`;

export const PackingList = ({ packing }) => html`
  <dl class="packing">
    <dt>Carry</dt><dd><b>${capital(packing.words)}</b></dd>
    <dt>Load</dt><dd>${packing.weight} of food and water</dd>
    <dt>Clothing</dt><dd>${capital(packing.clothing)}</dd>
    <dt>Mules</dt><dd>${packing.mules ? `${packing.mules} more` : "No more needed"}</dd>
    <dt>To buy</dt><dd>${packing.buy.map(({ count, item }) => `${number(count)} × ${item}`).join(", ") || "Nothing"}</dd>
    ${packing.buy.length > 0 && html`<dt>Cost</dt><dd><b>${packing.cost}</b></dd>`}
  </dl>`;
