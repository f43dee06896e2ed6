// Changing what a site sells, and who can be hired there.
import { Button, html, useLayoutEffect, useRef, useState } from "../../shared/ui.js";
import { Dialog } from "../parts/dialog.js";
import { Field } from "../parts/field.js";
import { Form } from "../parts/form.js";
import { act, closeDialog, store, useAnswer } from "../store.js";

const COPPER_IN_GOLD = 100;
const KINDS = ["gear", "rations", "mount", "guide", "hireling"];
const WAGED = ["guide", "hireling"];

function Ware({ ware, names, onChange, onRemove }) {
  const field = (name) => ({ value: ware[name], onValue: (value) => onChange({ [name]: value }) });
  const row = useRef();
  useLayoutEffect(() => void (ware.name || row.current.querySelector("input").focus()), []);
  return html`
    <li class="ware" ref=${row}>
      <${Field} label="Name" required suggest=${names[ware.kind]} ...${field("name")} />
      <${Field} label="Kind" options=${KINDS} value=${ware.kind} onValue=${(kind) => onChange({ kind, daily: WAGED.includes(kind) })} />
      <${Field} label=${ware.daily ? "Gp a day" : "Gp each"} required type="number" min="0" step="0.01" ...${field("gold")} />
      <${Field} label="Note" ...${field("note")} />
      <${Button} kind="quiet small" icon="x" label="Remove ${ware.name || "this ware"}" onClick=${onRemove} />
    </li>`;
}

export function Wares({ site, name }) {
  const [wares, setWares] = useState(site.wares.map(({ price, ...ware }) => ({ note: "", ...ware, gold: price / COPPER_IN_GOLD })));
  const { answer: market } = useAnswer("market", {});
  const names = { gear: market?.listed.map((each) => each.name), rations: ["iron rations", "fresh rations"], mount: store.choices.mounts };
  async function save() {
    const priced = wares.map(({ gold, ...ware }) => ({ ...ware, price: Math.round(gold * COPPER_IN_GOLD) }));
    await act("edit_site", { id: site.id, fields: { wares: priced } });
    closeDialog();
  }
  const list = html`
    ${wares.length === 0 && html`<p class="empty">Nothing is sold here yet.</p>`}
    <ul class="stack">
      ${wares.map((ware, n) => html`
        <${Ware} ware=${ware} names=${names} onRemove=${() => setWares((all) => all.toSpliced(n, 1))}
          onChange=${(changes) => setWares((all) => all.with(n, { ...all[n], ...changes }))} />`)}
    </ul>`;
  return html`
    <${Dialog} title="Wares of ${name}" wide>
      <${Form} submit="Save" fields=${{}} below=${list} onSubmit=${save}>
        <${Button} icon="plus" onClick=${() => setWares([...wares, { kind: "gear", name: "", gold: 1, note: "" }])}>Add a ware<//>
      <//>
    <//>`;
}
