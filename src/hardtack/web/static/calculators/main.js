// The calculators' page. It needs no campaign, and changes none.
import { Refused } from "../gm/parts/form.js";
import { Notice } from "../gm/parts/notice.js";
import { Tabs } from "../gm/parts/tabs.js";
import { notify, onChange } from "../gm/store.js";
import { Refusal } from "../shared/server.js";
import { ThemeButton } from "../shared/theme.js";
import { html, render, useState } from "../shared/ui.js";
import { Almanac } from "./almanac.js";
import { Butcher } from "./butcher.js";
import { Forage } from "./forage.js";
import { useSum } from "./sums.js";

const PAGES = {
  forage: { label: "Foraging", icon: "wheat", Page: Forage },
  butcher: { label: "Butchering", icon: "weight", Page: Butcher },
  weather: { label: "Almanac", icon: "cloud-sun", Page: Almanac },
};

function App() {
  const [tab, setTab] = useState(Object.keys(PAGES).find((name) => location.hash === `#${name}`) ?? "forage");
  const { answer: choices, refused } = useSum("choices", {});
  function choose(name) {
    history.replaceState(null, "", `#${name}`);
    setTab(name);
  }
  return html`
    <header class="masthead">
      <h1><img src="/static/shared/icon.svg" alt="" width="26" height="26" />Calculators</h1>
      <${Tabs} label="Calculators" tabs=${PAGES} chosen=${tab} onChoose=${choose} />
      <nav class="row"><a href=".">${choices?.campaign ? "The GM screen" : "Campaigns"}</a><${ThemeButton} /></nav>
    </header>
    <${Refused} why=${refused} />
    ${choices && Object.entries(PAGES).map(([name, { label, Page }]) => html`
      <main class="calculator" role="tabpanel" aria-label=${label} hidden=${name !== tab}><${Page} choices=${choices} /></main>`)}
    <${Notice} />`;
}

addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify(event.reason.message, { bad: true });
});
// A file that misses its place would otherwise take the page away.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
const draw = () => render(html`<${App} />`, document.body);
onChange(draw);
draw();
