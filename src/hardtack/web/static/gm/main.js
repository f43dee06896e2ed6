import { listen, Refusal } from "../shared/server.js";
import { html, render } from "../shared/ui.js";
import { onKey } from "./keys.js";
import { Lobby } from "./lobby/lobby.js";
import { DialogHost } from "./parts/dialog.js";
import { Notice } from "./parts/notice.js";
import { Screen } from "./screen.js";
import { hear, notify, onChange, store, update } from "./store.js";

const DOUBLE_CLICK_MS = 400;

function App() {
  const { table, lobby, online } = store;
  document.title = table?.file ? `${table.status.name} · Hardtack` : "Hardtack";
  return html`
    ${!online && html`<p class="offline" role="alert">Hardtack has stopped. Your campaign is saved: start Hardtack again, and use the page that it opens.</p>`}
    ${table && (table.file && !lobby ? html`<${Screen} key=${table.file} />` : html`<${Lobby} />`)}
    <${DialogHost} />
    <${Notice} />`;
}

// Hardtack can answer between the two halves of a double click, so the second would look like a new order.
let lastClick = -Infinity;
function dropDoubleClick(event) {
  const again = event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS;
  if (!again) lastClick = event.timeStamp;
  if (again && event.target.closest("button, .leaflet-container") && !event.target.closest("[data-repeats]")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

addEventListener("click", dropDoubleClick, true);
addEventListener("keydown", onKey);
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify(event.reason.message, { bad: true });
});
onChange(() => render(html`<${App} />`, document.body));
listen(hear, (online) => online !== store.online && update({ online }));
