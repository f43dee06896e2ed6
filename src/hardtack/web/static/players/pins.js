// The players' own pins and notes. A note is a pin with no hex.
import { unlabel } from "../map/hexes.js";
import { Standing } from "../map/marks.js";
import { request } from "../shared/server.js";
import { Button, html, Icon, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { capital } from "../shared/words.js";
import { OnMap } from "./places.js";

const SIGNS = { pin: "map-pin", danger: "swords", camp: "tent", water: "droplet", treasure: "coins" };

const iconOf = ({ hex, sign }) => (hex ? SIGNS[sign] : "notebook-pen");

/** The latest pin in each hex. */
export const PinMarks = ({ grid, pins }) =>
  [...new Map(pins.filter(({ hex }) => hex).map((pin) => [pin.hex, pin])).values()].map((pin) => html`
    <${Standing} key=${pin.hex} grid=${grid} hex=${unlabel(pin.hex)} kind="pin">
      <path class="drop" d="M-34 6C-44-8-66-22-66-44a32 32 0 0 1 64 0C-2-22-24-8-34 6z" />
      <svg x="-54" y="-63" width="40" height="40"><${Icon} name=${iconOf(pin)} /></svg>
    <//>`);

function PinForm({ pin, onClose }) {
  const [first] = useState(pin.text);
  const [draft, setDraft] = useState({ text: pin.text, hex: pin.hex ?? "", sign: pin.sign });
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState("");
  const form = useRef();
  useLayoutEffect(() => {
    form.current.elements.text.focus();
    form.current.scrollIntoView({ block: "nearest" });
  }, []);
  const typed = ({ target }) => setDraft({ ...draft, [target.name]: target.value });
  function send(action, given) {
    setBusy(true);
    request(`act/${action}`, given).then(onClose, (error) => {
      setFault(error.message);
      setBusy(false);
    });
  }
  function save(event) {
    event.preventDefault();
    if (pin.id) send("edit_pin", { id: pin.id, was: pin.text, ...draft });
    else send("add_pin", draft);
  }
  return html`
    <form ref=${form} class="stack" onSubmit=${save}>
      <textarea name="text" required aria-label=${draft.hex ? "Words on the pin" : "Words of the note"} value=${draft.text} onInput=${typed}
        placeholder=${draft.hex ? "What should the party remember here?" : "A name, a debt, a plan…"} />
      <div class="row">
        ${draft.hex && html`
          <div class="row grow" role="group" aria-label="Sign">
            ${Object.entries(SIGNS).map(([sign, icon]) => html`
              <${Button} icon=${icon} label=${capital(sign)} aria-pressed=${sign === draft.sign} onClick=${() => setDraft({ ...draft, sign })} />`)}
          </div>`}
        ${pin.id && html`<label class="hex-field">Hex <input name="hex" value=${draft.hex} onInput=${typed} autocomplete="off" /></label>`}
      </div>
      ${pin.text !== first && !busy && html`<p class="warn" role="alert">Someone has just changed this to: ${pin.text}</p>`}
      ${fault && html`<p class="bad" role="alert">${fault}</p>`}
      <div class="row">
        ${pin.id && html`<${Button} icon="trash" disabled=${busy} onClick=${() => send("remove_pins", { ids: [pin.id] })}>Remove<//>`}
        <${Button} onClick=${onClose}>Cancel<//>
        <${Button} type="submit" kind="primary grow" icon="check" disabled=${busy}>Save<//>
      </div>
    </form>`;
}

export function NewPin({ hex }) {
  const [open, setOpen] = useState(false);
  if (open) return html`<${PinForm} pin=${{ hex, text: "", sign: "pin" }} onClose=${() => setOpen(false)} />`;
  return html`
    <${Button} kind="primary" icon=${iconOf({ hex, sign: "pin" })} onClick=${() => setOpen(true)}>${hex ? "Pin this hex" : "Write a note"}<//>`;
}

export function Pin({ pin, ...map }) {
  const [open, setOpen] = useState(false);
  if (open) return html`<li><${PinForm} pin=${pin} onClose=${() => setOpen(false)} /></li>`;
  return html`
    <li class="pinned">
      <${Icon} name=${iconOf(pin)} />
      <p class="grow">${pin.text} <small>Day ${pin.day}</small></p>
      <${OnMap} hex=${pin.hex && unlabel(pin.hex)} ...${map} />
      <${Button} kind="small quiet" icon="pencil" label="Change “${pin.text.slice(0, 40)}”" onClick=${() => setOpen(true)} />
    </li>`;
}

export const Notes = ({ state: { pins, map }, show }) => html`
  <section>
    <h2>Pins and notes</h2>
    <ul class="entries">${pins.map((pin) => html`<${Pin} key=${pin.id} pin=${pin} grid=${map.grid} show=${show} />`).reverse()}</ul>
    ${!pins.length && html`<p class="empty">Nothing yet. Choose a hex on the map to pin it, or write a note. The whole table sees them.</p>`}
  </section>
  <div class="at-thumb stack"><${NewPin} /></div>`;
