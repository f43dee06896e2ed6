// The players' page. On a phone one part shows at a time; on a wide screen the map is always beside it.
import { HexMap } from "../map/map.js";
import { Line, Outline } from "../map/marks.js";
import { unlabel } from "../map/hexes.js";
import { DateButton } from "../shared/calendar.js";
import { RiskyHexes } from "../shared/odds.js";
import { listen } from "../shared/server.js";
import { ThemeButton } from "../shared/theme.js";
import { html, Icon, render, useEffect, useState } from "../shared/ui.js";
import { capital } from "../shared/words.js";
import { Calendar } from "./calendar.js";
import { useDrafts } from "./drafts.js";
import { Fight } from "./fight.js";
import { FloorPlan } from "./floor-plan.js";
import { HexCard, useProspect } from "./hex.js";
import { Journal, Lately } from "./journal.js";
import { OpeningNotice } from "./openings.js";
import { Members, Party, Stores } from "./party.js";
import { Notes, PinMarks } from "./pins.js";
import { Places } from "./places.js";
import { useOurPlan } from "./plan.js";
import { sealNews, Seals } from "./seals.js";
import { Weather } from "./weather.js";
import { useSeals } from "./witness.js";

const TABS = {
  Map: ["map", ({ state }) => html`<${Members} members=${state.status.members} /><${Lately} state=${state} />`],
  Party: ["users", Party],
  Journal: ["book-open", Journal],
  Places: ["compass", Places],
  Notes: ["notebook-pen", Notes],
  Seals: ["lock", Seals],
};

// On a television the map opens twice as large, and stays close round the party.
const TELEVISION = matchMedia("(min-width: 1700px) and (min-height: 900px)");

const Heading = ({ status, fight, onDate }) => html`
  <header>
    <div class="spread">
      <div class="grow">
        <p class="title">${status.name}</p>
        <h1>Day ${status.day} <small><${DateButton} status=${status} onClick=${onDate} /> · ${capital(status.watch)}, ${status.time}</small></h1>
      </div>
      <${ThemeButton} />
    </div>
    ${fight ? html`<${Fight} fight=${fight} members=${status.members} />` : html`<${Weather} status=${status} />`}
  </header>`;

function Table({ state, witness }) {
  const { status, map } = state;
  // The page opens where the player was last writing.
  const drafts = useDrafts();
  const latest = drafts.at(-1);
  const [tab, setTab] = useState(latest && !latest.hex ? "Notes" : "Map");
  const [hex, setHex] = useState(latest?.hex ? unlabel(latest.hex) : null);
  const news = { Notes: drafts.length > 0 && "something is not saved", Seals: sealNews(witness) };
  const prospect = useProspect(state, hex);
  const plan = useOurPlan(state, hex);
  const Part = tab === "Calendar" ? Calendar : TABS[tab][1];
  useEffect(() => void (document.title = `${status.name} · Hardtack`), [status.name]);
  function show(chosen) {
    setHex(chosen);
    setTab("Map");
  }
  return html`
    <div class="table" data-tab=${tab} data-chosen=${Boolean(hex)} onKeyDown=${(event) => event.key === "Escape" && setHex(null)}>
      <${Heading} status=${status} onDate=${() => setTab(tab === "Calendar" ? "Map" : "Calendar")} fight=${state.fight} />
      <${Stores} status=${status} load=${state.load} />
      <main>
        <${HexMap} map=${map} selected=${hex} onHex=${show} closer=${TELEVISION.matches ? 1 : 0}>
          ${plan.odds?.stale === false && html`<${RiskyHexes} grid=${map.grid} odds=${plan.odds.answer} />`}
          ${prospect?.route && html`<${Line} grid=${map.grid} hexes=${prospect.route.hexes.map(unlabel)} kind="route" />`}
          ${hex && html`<${Outline} grid=${map.grid} hex=${hex} kind="selected" />`}
          <${PinMarks} grid=${map.grid} pins=${state.pins} />
        <//>
        ${state.floor_plan && html`<${FloorPlan} key=${Boolean(state.floor_plan.light)} plan=${state.floor_plan} />`}
      </main>
      <section class="leaf" key=${tab} aria-label=${tab === "Map" ? "At a glance" : tab} tabindex="0">
        ${tab === "Map" && hex
          ? html`<${HexCard} key=${String(hex)} state=${state} hex=${hex} prospect=${prospect} plan=${plan} drafts=${drafts} show=${show} onClose=${() => setHex(null)} />`
          : html`<${Part} state=${state} drafts=${drafts} show=${show} witness=${witness} />`}
      </section>
      <${OpeningNotice} seals=${tab === "Seals" ? [] : witness.seals} onLook=${() => setTab("Seals")} />
      <nav aria-label="Parts of the page">
        ${Object.entries(TABS).map(([name, [icon]]) => html`
          <button type="button" aria-current=${name === tab ? "page" : null} onClick=${() => setTab(name)}>
            <${Icon} name=${icon} />${name}
            ${news[name] && html`<span class="news"><span class="unseen">: ${news[name]}</span></span>`}
          </button>`)}
      </nav>
    </div>`;
}

const Waiting = ({ why }) => html`
  <main class="waiting stack">
    <img src="../../static/shared/icon.svg" alt="" />
    <h1>Hardtack</h1>
    <p>${why}</p>
  </main>`;

function Page() {
  const [state, setState] = useState();
  const [online, setOnline] = useState(true);
  const witness = useSeals();
  useEffect(() => {
    listen(setState, setOnline);
    addEventListener("offline", () => setOnline(false));
  }, []);
  const why = state ? state.closed || "Your GM is unrolling the map. It will appear here by itself." : "Finding the table…";
  return html`
    <p class="offline" role="status">
      ${!online && html`<b>Offline.</b> Trying again… If this lasts, ask your GM for the link.`}
    </p>
    ${state?.map ? html`<${Table} state=${state} witness=${witness} />` : html`<${Waiting} why=${why} />`}`;
}

render(html`<${Page} />`, document.body);
