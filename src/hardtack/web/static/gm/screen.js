// The GM screen: the party on the left, the map in the middle, and the book on the right.
import { html, useEffect } from "../shared/ui.js";
import { Bar } from "./bar.js";
import { Board, wayInView } from "./board/board.js";
import { OddsPanel } from "./board/odds.js";
import { Doors } from "./delve/door.js";
import { DropZone } from "./imports/drop.js";
import { Journal } from "./journal/journal.js";
import { Card, Delve, Evening, fetchTheRest, FightAside, FightSheet, HexKey, Lore, Quartermaster, RoomAtHand, Soon, Timeline } from "./later.js";
import { DraftScope } from "./parts/draft.js";
import { Tabs } from "./parts/tabs.js";
import { Party } from "./party/party.js";
import { usePlanning } from "./planner/planning.js";
import { openDialog, pauseAtHand, store, update } from "./store.js";

const MAP_FIRST_MS = 1500;
const PAGES = {
  journal: { label: "Journal", icon: "scroll-text", Page: Journal },
  hex: { label: "Hex", icon: "map-pin", Page: HexKey },
  plan: { label: "Plan", icon: "backpack", Page: Quartermaster },
  lore: { label: "Lore", icon: "book-open", Page: Lore },
  events: { label: "Events", icon: "hourglass", Page: Timeline },
};

export function Screen() {
  const { Page, label } = PAGES[store.tab];
  const { status, fight, delve } = store.table;
  useEffect(() => void setTimeout(fetchTheRest, MAP_FIRST_MS), []);
  useEffect(() => void (store.table.between_evenings && setTimeout(openDialog, 0, Evening, { isOpening: true })), [store.table.file]);
  const planning = usePlanning(wayInView(store.table));
  return html`
    <div class="screen">
      <${Bar} />
      <${Party} />
      <${Board} planning=${planning} />
      ${delve && !store.planAside && html`<${Delve} />`}
      <aside class="book" aria-label="Journal and key">
        ${delve ? html`<${RoomAtHand} />` : html`<${Doors} />`}
        ${fight && html`<${FightAside} />`}
        ${!fight && (status.pause || status.interrupted) && html`<${DraftScope} subject=${pauseAtHand()}><${Card} /><//>`}
        <${Tabs} label="Pages" tabs=${PAGES} chosen=${store.tab} onChoose=${(tab) => update({ tab })} />
        ${store.tab === "journal" && !status.pause?.meeting && !fight && !delve && html`<${Soon} />`}
        <div class="leaf" role="tabpanel" aria-label=${label}><${Page} planning=${planning} /></div>
        <${OddsPanel} planning=${planning} />
      </aside>
      ${fight && !store.fightAside && html`<${FightSheet} />`}
      <${DropZone} />
    </div>`;
}
