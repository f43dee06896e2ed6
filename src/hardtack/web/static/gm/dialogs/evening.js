// Ending an evening with a recap for the players, and opening the next with it.
import { saveFile } from "../../shared/download.js";
import { Paragraphs, Recap } from "../../shared/recap.js";
import { Button, html } from "../../shared/ui.js";
import { Dialog } from "../parts/dialog.js";
import { Refused, useAttempt } from "../parts/form.js";
import { act, notify, store, useAnswer } from "../store.js";

export function Evening({ isOpening = false }) {
  const { answer: sheet } = useAnswer("evening");
  const { answer: theirs } = useAnswer("evening", { players: true });
  const [attempt, { refused }] = useAttempt();
  const name = store.table.file.replace(/\.hardtack$/, "");
  const copy = async () => {
    await navigator.clipboard.writeText(theirs.markdown);
    notify("The recap is copied, ready to paste into a chat.");
  };
  const saveRoute = () => saveFile("download/route_picture", {}, `${name}-route-day-${store.table.status.day}.png`);
  const printNearby = () => saveFile("download/book", { hexes: sheet.nearby_hexes }, `${name}-nearby.pdf`);
  const parts =
    sheet &&
    theirs &&
    html`
    <section aria-label="For the players"><${Recap} recap=${sheet.recap} /></section>
    <div class="row buttons">
      ${!sheet.closed && html`<${Button} kind="primary" onClick=${() => attempt(() => act("close_evening"))}>Close the evening<//>`}
      ${navigator.clipboard && html`<${Button} icon="copy" onClick=${() => attempt(copy)}>Copy the recap<//>`}
      <${Button} icon="download" onClick=${() => attempt(saveRoute)}>Picture of the route<//>
    </div>
    <${Refused} why=${refused} />
    ${
      sheet.closed &&
      html`
      <section aria-label="For you alone">
        <h3>For you alone</h3>
        <${Paragraphs} parts=${sheet.for_gm} />
        <${Button} icon="book-open" onClick=${() => attempt(printNearby)}>Print the country nearby<//>
      </section>`
    }`;
  return html`<${Dialog} title=${isOpening ? "Previously" : "The evening"}>${parts}<//>`;
}
