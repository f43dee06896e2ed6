// The link for players who are far away, and replacing a link that has got out.
import { Button, html } from "../../shared/ui.js";
import { notify, post } from "../store.js";

export function RemoteLink({ link }) {
  const copy = () => navigator.clipboard.writeText(link).then(() => notify("The link is copied."));
  return html`
    <p>Players anywhere can open this link, while your tunnel or proxy is running.</p>
    <div class="spread">
      <input readonly aria-label="The link for far-away players" value=${link} onFocus=${(event) => event.target.select()} />
      ${navigator.clipboard && html`<${Button} icon="copy" onClick=${copy}>Copy<//>`}
    </div>`;
}

export function ReplaceLink({ attempt }) {
  const replace = async () => {
    await post("replace-link");
    notify("The old link opens nothing now. Give your players the new one.");
  };
  return html`
    <div class="spread">
      <span class="faint">If the link has reached the wrong hands, replace it.</span>
      <${Button} kind="quiet small" onClick=${() => attempt(replace)}>Replace the link<//>
    </div>`;
}
