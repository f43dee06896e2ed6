// The top of the screen: the date, the weather, and what concerns the whole campaign.
import { DateButton } from "../shared/calendar.js";
import { ThemeButton } from "../shared/theme.js";
import { Button, html, Icon } from "../shared/ui.js";
import { capital, unbroken } from "../shared/words.js";
import { Dice } from "./dialogs/dice.js";
import { DraftsButton } from "./dialogs/drafts.js";
import { Units } from "./dialogs/units.js";
import { Weather } from "./dialogs/weather.js";
import { Search } from "./key/search.js";
import { Keys } from "./keys.js";
import { Backups, Calendar, Downloads, Evening, Imports, Rules, Seals, Share } from "./later.js";
import { Menu } from "./parts/menu.js";
import { openDialog, step, store, update } from "./store.js";

export function Bar() {
  const { status, undo, redo, shared, backup_trouble } = store.table;
  return html`
    <header class="bar">
      <h1><img src="/static/shared/icon.svg" alt="" width="26" height="26" /><span>${capital(status.name)}</span></h1>
      <p class="clock"><b>Day ${status.day}</b> <span><${DateButton} status=${status} onClick=${() => openDialog(Calendar)} /> · ${capital(status.watch)}, ${status.time}</span></p>
      <button type="button" class="sky" title="Forecast" onClick=${() => openDialog(Weather)}>
        <${Icon} name="cloud-sun" /><span>${unbroken(status.weather)}</span>
      </button>
      <nav aria-label="Campaign">
        ${backup_trouble && html`<${Button} kind="primary" icon="shield-x" label="Backups are failing" onClick=${() => openDialog(Backups)} />`}
        <${DraftsButton} kind="wide-only" />
        <span class="steps" data-repeats>
          <${Button} kind="quiet" icon="undo-2" label=${undo ? `Undo: ${undo}` : "Undo"} disabled=${!undo} onClick=${() => step("undo")} />
          <${Button} kind="quiet" icon="redo-2" label=${redo ? `Redo: ${redo}` : "Redo"} disabled=${!redo} onClick=${() => step("redo")} />
        </span>
        <${Button} kind="quiet" icon="search" label="Search the key" onClick=${() => openDialog(Search)} />
        <${Button} kind="quiet wide-only" icon="dices" label="Dice" onClick=${() => openDialog(Dice)} />
        <${Button} kind="wide-only ${shared ? "good" : ""}" icon="qr-code" onClick=${() => openDialog(Share)}>${shared ? "Shared" : "Share"}<//>
        <${Menu} icon="menu" label="Menu" kind="quiet">
          <${Button} kind="quiet narrow-only" icon="qr-code" onClick=${() => openDialog(Share)}>Share the table<//>
          <${Button} kind="quiet narrow-only" icon="dices" onClick=${() => openDialog(Dice)}>Dice<//>
          <${DraftsButton} kind="narrow-only" worded />
          <${Button} kind="quiet" icon="scroll-text" onClick=${() => openDialog(Evening)}>End the evening<//>
          <${Button} kind="quiet" icon="lock" onClick=${() => openDialog(Seals)}>Sealed rolls<//>
          <${Button} kind="quiet" icon="upload" onClick=${() => openDialog(Imports)}>Import<//>
          <${Button} kind="quiet" icon="download" onClick=${() => openDialog(Downloads)}>Download<//>
          <${Button} kind="quiet" icon="wheat" onClick=${() => location.assign("calculators")}>Calculators<//>
          <${Button} kind="quiet" icon="folder-open" onClick=${() => update({ lobby: true })}>Campaigns<//>
          <${Button} kind="quiet" icon="copy" onClick=${() => openDialog(Backups)}>Backups<//>
          <${Button} kind="quiet" icon="book-open" onClick=${() => openDialog(Rules)}>Rules<//>
          <${Button} kind="quiet" icon="ruler" onClick=${() => openDialog(Units)}>Units<//>
          <${ThemeButton} worded />
          <${Button} kind="quiet" icon="keyboard" onClick=${() => openDialog(Keys)}>Keyboard<//>
        <//>
      </nav>
    </header>`;
}
