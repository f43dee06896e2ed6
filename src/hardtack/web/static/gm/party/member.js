// Adding, wounding and changing members and mounts.
import { Button, html } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { weightUnit, withUnit } from "../dialogs/units.js";
import { Dialog, Prompt } from "../parts/dialog.js";
import { Form } from "../parts/form.js";
import { act, closeDialog, store, useAnswer } from "../store.js";

const FIRST_ASKED = ["name", "class", "role", "str", "dex", "con", "int", "wis", "cha", "level", "hp", "survival", "perception"];
const OFTEN_CHANGED = ["exhaustion", "hunger"];
const SAID_ELSEWHERE = ["current_hp", "damage", "benched"];
const WIDE = ["name", "class", "role", "size", "armour", "features", "advantage", "favoured"];
const YES_NO = ["no", "yes"];
const OPTIONS = {
  role: ["character", "hireling", "guide", "mount"],
  size: ["tiny", "small", "medium", "large", "huge", "gargantuan"],
  armour: ["none", "light", "medium", "heavy"],
  advantage: YES_NO,
  ridden: YES_NO,
};
const WORDS = { hp: "Hit points", hit_die: "Hit die", advantage: "Survival advantage", bonus: "Survival dice", hunger: "Days hungry", thirst: "Thirst marks", clothing: "Clothing (0 to 4)", favoured: "Favoured terrain" };

const fieldsOf = (names, sheet) =>
  Object.fromEntries(names.map((name) => [name, {
    label: name === "carries" ? `Carries (${weightUnit()})` : WORDS[name] ?? capital(name),
    title: store.choices.member_fields[name],
    value: sheet[name],
    options: OPTIONS[name],
    size: WIDE.includes(name) ? "third" : "sixth",
    required: name === "name",
  }]));

export const AddMember = () => html`
  <${Prompt} title="Add a person" submit="Add" about="Only the name is needed. Abilities can be scores (14) or modifiers (+2)."
    fields=${{ ...fieldsOf(FIRST_ASKED, { role: "character" }), kit: { label: "Brings the starting kit", type: "check", value: true, size: "whole" } }}
    onSubmit=${({ name, kit }, { name: _, kit: __, ...fields }) => act("add_member", { name, fields, kit })} />`;

export const AddMount = () => html`
  <${Prompt} title="Add a mount" submit="Add" onSubmit=${(mount) => act("add_mount", mount)} fields=${{
    kind: { label: "Kind", options: store.choices.mounts, value: store.choices.mounts[0], size: "third" },
    name: { label: "Name", placeholder: "Optional", size: "third" },
    count: { label: "How many", type: "number", min: 1, value: 1, size: "third" },
  }} />`;

export function Member({ name }) {
  const { answer: sheet } = useAnswer("member_sheet", { name });
  const benched = store.table.status.benched.includes(name);
  const { dead, wage, unpaid_days: owed } = store.table.status.members.find((member) => member.name === name) ?? {};
  const names = Object.keys(store.choices.member_fields).filter((each) => !SAID_ELSEWHERE.includes(each));
  const finish = (action, given) => act(action, { name, ...given }).then(closeDialog);
  return html`
    <${Dialog} title=${name} wide>
      ${dead ? html`<p class="spread">${name} is dead. <${Button} onClick=${() => finish("edit_member", { fields: { exhaustion: 0 } })}>Raise<//></p>` : html`
        <${Form} first kind="inline" submit=${["Damage", "Heal"]}
          fields=${{ points: { label: "Hit points lost or regained", type: "number", min: 1, required: true } }}
          onSubmit=${({ points }, _, button) => finish("wound", { points: button === "Heal" ? -points : points })} />`}
      ${wage && !dead && html`
        <${Form} kind="inline" submit="Pay" onSubmit=${({ count }) => act("buy", { item: name, count }).then(closeDialog)} fields=${{
          count: { label: `Days' wages, at ${wage} (${owed > 0 ? `${owed} owed` : `paid to day ${store.table.status.day - owed}`})`, type: "number", min: 1, value: Math.max(owed, 1), required: true },
        }} />`}
      <h3>Sheet</h3>
      ${sheet && html`
        <${Form} submit="Save" fields=${fieldsOf([...new Set([...FIRST_ASKED, ...OFTEN_CHANGED, ...names])], sheet)} onSubmit=${(_, fields) => finish("edit_member", { fields: { ...fields, carries: withUnit(fields.carries) } })}>
          <${Button} onClick=${() => finish("edit_member", { fields: { benched: benched ? "no" : "yes" } })}>${benched ? "Bring back" : "Bench"}<//>
          ${!dead && html`<${Button} title="Record their death" onClick=${() => finish("die")}>Dies<//>`}
          <${Button} kind="quiet" icon="trash" onClick=${() => finish("remove_member")}>Remove<//>
        <//>`}
    <//>`;
}
