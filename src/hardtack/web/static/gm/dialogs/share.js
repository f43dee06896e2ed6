import { Button, html, useEffect, useState } from "../../shared/ui.js";
import { Dialog } from "../parts/dialog.js";
import { Field } from "../parts/field.js";
import { Refused, useAttempt } from "../parts/form.js";
import { notify, post, store } from "../store.js";
import { RemoteLink, ReplaceLink } from "./remote-link.js";

// The GM's choice of network outlasts the dialog, for the player who comes late.
let lastChosen = "";

function Invitation({ links }) {
  const [invitations, setInvitations] = useState([]);
  const [chosen, setChosen] = useState(lastChosen);
  useEffect(() => void post("codes").then(setInvitations), [String(links)]);
  const { link = links[0], address, code } = invitations.find((each) => each.address === chosen) ?? invitations[0] ?? {};
  const choose = (each) => setChosen((lastChosen = each));
  const copy = () => navigator.clipboard.writeText(link).then(() => notify("The link is copied."));
  return html`
    <p>Players on the same Wi-Fi can scan this, or open the link.</p>
    <div class="code">${code && html`<img src=${code} alt="QR code of the players' link" />`}</div>
    <div class="spread">
      <input readonly aria-label="The players' link" value=${link} onFocus=${(event) => event.target.select()} />
      ${navigator.clipboard && html`<${Button} icon="copy" onClick=${copy}>Copy<//>`}
    </div>
    <${Field} label="The network that the players are on" value=${address} onValue=${choose}
      hint="If the link does not open, choose another. If theirs is not listed, join it on this computer, then stop sharing and share again."
      options=${Object.fromEntries(invitations.map((each) => [each.address, `${each.network} (${each.address})`]))} />`;
}

export function Share() {
  const { shared, links, public_link } = store.table;
  const [attempt, { refused }] = useAttempt();
  const share = () => attempt(() => post("share", { shared: !shared }));
  return html`
    <${Dialog} title="Share the table">
      ${public_link && html`<${RemoteLink} link=${public_link} />`}
      ${shared
        ? html`<${Invitation} links=${links} />`
        : html`
          <p>Players get the map as the party believes it, with their stores, weather and journal, live on their phones. They never see your key.</p>
          <p class="faint">${public_link ? "Players in the room can also join over your Wi-Fi." : "Until you share it, only this computer can reach Hardtack."} If your firewall asks, allow private networks.</p>`}
      <${Refused} why=${refused} />
      <div class="spread">
        <${Button} kind=${shared ? "" : "primary"} onClick=${share}>${shared ? "Stop sharing" : "Share on this network"}<//>
        <a href=${links[0]} target="_blank" rel="noreferrer">Open the players' page here</a>
      </div>
      <${ReplaceLink} attempt=${attempt} />
    <//>`;
}
