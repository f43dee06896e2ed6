// The first page: open a campaign, or make one.
import { ThemeButton } from "../../shared/theme.js";
import { Button, html, useEffect, useState } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { Refused } from "../parts/form.js";
import { openDialog, post, store, update } from "../store.js";
import { Backups } from "./backups.js";
import { NewCampaign } from "./founding.js";
import { Restore } from "./restore.js";

const open = (file) => post("open", { file }).then(() => update({ lobby: false }));

const Shelf = ({ campaigns }) => html`
  <section class="stack">
    <h2>Carry on</h2>
    <ul class="shelf">
      ${campaigns.map(({ file, name, about, trouble, restorable }) => html`
        <li><button type="button" disabled=${trouble && !restorable} onClick=${() => (restorable ? openDialog(Backups, { file }) : open(file))}>
          <b>${capital(name)}</b> <small class=${trouble ? "bad" : ""}>${trouble || about}</small>
        </button></li>`)}
    </ul>
  </section>`;

const Gone = ({ campaigns }) => html`
  <p class="row faint">
    Deleted or moved, with backups still here:
    ${campaigns.map(({ file, name }) => html`<button type="button" class="link" onClick=${() => openDialog(Backups, { file })}>${capital(name)}</button>`)}
  </p>`;

export function Lobby() {
  const [shelf, setShelf] = useState();
  const { file, closed } = store.table;
  useEffect(() => void post("campaigns").then(setShelf), [closed]);
  return shelf && html`
    <main class="lobby">
      <header class="spread">
        <div class="masthead">
          <img src="/static/shared/icon.svg" alt="" width="52" height="52" />
          <h1>Hardtack</h1>
          <p>A game master's companion for wilderness travel</p>
        </div>
        <div class="row">
          <${Button} icon="wheat" onClick=${() => location.assign("calculators")}>Calculators<//>
          ${file && html`<${Button} onClick=${() => update({ lobby: false })}>Back to the table<//>`}
          <${ThemeButton} />
        </div>
      </header>
      <${Refused} why=${closed} />
      ${shelf.campaigns.length > 0 && html`<${Shelf} campaigns=${shelf.campaigns} />`}
      ${shelf.gone.length > 0 && html`<${Gone} campaigns=${shelf.gone} />`}
      <${NewCampaign} taken=${shelf.campaigns.map((each) => each.name.toLowerCase())} />
      <${Restore} />
      <small>Each campaign is one file in ${shelf.folder}, saved as you play.</small>
    </main>`;
}
