import { Button, html, useEffect, useState } from "../../shared/ui.js";
import { Dialog } from "../parts/dialog.js";
import { Field } from "../parts/field.js";
import { Refused, useAttempt } from "../parts/form.js";
import { notify, post, store } from "../store.js";

function Invitation({ links }) {
  const [codes, setCodes] = useState({});
  const [link, setLink] = useState(links[0]);
  useEffect(() => void post("codes").then(setCodes), [String(links)]);
  const copy = () => navigator.clipboard.writeText(link).then(() => notify("The link is copied."));
  return html`
    <p>Players on the same Wi-Fi can scan this, or open the link.</p>
    <div class="code">${codes[link] && html`<img src=${codes[link]} alt="QR code of the players' link" />`}</div>
    <div class="spread">
      <input readonly aria-label="The players' link" value=${link} onFocus=${(event) => event.target.select()} />
      ${navigator.clipboard && html`<${Button} icon="copy" onClick=${copy}>Copy<//>`}
    </div>
    ${links.length > 1 && html`
      <${Field} label="If it does not open, try another of this computer's addresses" value=${link} onValue=${setLink}
        options=${Object.fromEntries(links.map((each) => [each, new URL(each).hostname]))} />`}`;
}

export function Share() {
  const { shared, links } = store.table;
  const [attempt, { refused }] = useAttempt();
  const share = () => attempt(() => post("share", { shared: !shared }));
  return html`
    <${Dialog} title="Share the table">
      ${shared
        ? html`<${Invitation} links=${links} />`
        : html`
          <p>Players get the map as the party believes it, with their stores, weather and journal, live on their phones. They never see your key.</p>
          <p class="faint">Until you share it, only this computer can reach Hardtack. If your firewall asks, allow private networks.</p>`}
      <${Refused} why=${refused} />
      <div class="spread">
        <${Button} kind=${shared ? "" : "primary"} onClick=${share}>${shared ? "Stop sharing" : "Share on this network"}<//>
        <a href=${links[0]} target="_blank" rel="noreferrer">Open the players' page here</a>
      </div>
    <//>`;
}
