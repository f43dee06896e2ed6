// The characters' experience points and levels.
import { Button, html } from "../../shared/ui.js";
import { number } from "../../shared/words.js";
import { Dialog, Prompt } from "../parts/dialog.js";
import { Field } from "../parts/field.js";
import { Form } from "../parts/form.js";
import { act, openDialogOver, store, useAnswer } from "../store.js";

const SOURCES = { fights: "Fights", treasure: "Treasure", discovery: "Discovery" };

function RaiseLevel({ character: { name, level, hit_dice, usual_hp, classes } }) {
  const options = Object.fromEntries(classes.map((each) => [each, each]));
  const hint = hit_dice ? `Roll ${hit_dice}, or take ${usual_hp}.` : `The rules give ${usual_hp}.`;
  const fields = {
    hp: { label: "Hit points gained", type: "number", min: 0, value: usual_hp, required: true, hint },
    ...(classes.length > 0 && { in_class: { label: "In which class", options, value: classes[0] } }),
  };
  return html`
    <${Prompt} title="${name} reaches level ${level + 1}" submit="Raise the level" fields=${fields}
      about="Proficiency, skills and saves follow. Or drop the player's new character file on the screen."
      onSubmit=${(given) => act("raise_level", { name, ...given })} />`;
}

function Character({ character, byMilestone }) {
  const { name, level, xp, next_at, earned } = character;
  return html`
    <tr>
      <th scope="row">${name}</th>
      <td>Level ${level}</td>
      <td class="figure">${number(xp)} XP</td>
      <td class="faint">${next_at && !byMilestone && `of ${number(next_at)}`}</td>
      <td><${Button} kind="small ${earned ? "primary" : "quiet"}" label="Raise the level of ${name}"
        onClick=${() => openDialogOver(RaiseLevel, { character })}>Level up<//></td>
    </tr>`;
}

export function Experience() {
  const { answer: now } = useAnswer("advancement");
  const people = store.table.status.members.filter(({ role, dead }) => role !== "mount" && !dead);
  const names = Object.fromEntries(people.map(({ name }) => [name, name]));
  const characters = people.filter(({ role }) => role === "character").map(({ name }) => name);
  const share = ({ points, to }, _, button) => act("award_xp", { points: button === "Award" ? points : -points, to });
  return html`
    <${Dialog} title="Experience">
      <table class="list">
        <tbody>${now?.characters.map((each) => html`<${Character} character=${each} byMilestone=${!now.sources.length} />`)}</tbody>
      </table>
      <${Form} first submit=${["Award", "Take away"]} onSubmit=${share}
        fields=${{
          points: { label: "XP in all", type: "number", min: 1, required: true },
          to: { label: "Shared among", type: "checks", options: names, value: characters },
        }} />
      ${
        now &&
        html`
        <${Field} label="What earns XP" type="checks" options=${SOURCES} value=${now.sources}
          hint="With none, levels come by milestone." onValue=${(sources) => act("choose_xp_sources", { sources })} />`
      }
    <//>`;
}
