// An entry of the key that turns into its own form.
import { Button, html, useState } from "../../shared/ui.js";
import { Form } from "./form.js";
import { Menu } from "./menu.js";

/** `more` are further deeds, by their words. `onSave` hears the fields that were edited. */
export function Editable({ name, heading, fields, onSave, more = {}, tools, id, children }) {
  const [editing, setEditing] = useState(false);
  const deeds = Object.entries(more).filter(([, deed]) => deed);
  const save = async (all, edited) => {
    if (Object.keys(edited).length) await onSave(edited, all);
    setEditing(false);
  };
  return html`
    <article id=${id} class="stack" aria-label=${name}>
      <header class="spread">
        <div class="grow">${heading}</div>
        <div class="tools">
          ${tools}
          <${Button} kind="quiet small" icon="pencil" label="Edit ${name}" aria-pressed=${editing} onClick=${() => setEditing(!editing)} />
          ${deeds.length > 0 && html`
            <${Menu} kind="quiet small" icon="ellipsis" label="More for ${name}">
              ${deeds.map(([words, deed]) => html`<${Button} kind="quiet" onClick=${() => deed()}>${words}<//>`)}
            <//>`}
        </div>
      </header>
      ${editing
        ? html`<${Form} first submit="Save" fields=${fields} onSubmit=${save}><${Button} onClick=${() => setEditing(false)}>Cancel<//><//>`
        : children}
    </article>`;
}

/** Fields that start with a record's own values. */
export const filled = (record, fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field && { value: record[name], ...field }]));

export const Shown = ({ shown, name, onChange }) => html`
  <${Button} kind="quiet small" icon=${shown ? "eye" : "eye-off"} onClick=${() => onChange(!shown)}
    label=${shown ? `Hide ${name} from the players` : `Show ${name} to the players`} />`;
