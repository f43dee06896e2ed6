// The words on a GM's map that Hardtack does not know, each with a choice of terrain.
import { html } from "../../shared/ui.js";
import { Field, worded } from "../parts/field.js";

export function UnknownWords({ unknown, assigned, terrains, onAssigned }) {
  const words = [...new Set([...unknown, ...Object.keys(assigned)])].sort();
  const options = { "": "Leave it out", ...Object.fromEntries(worded(terrains)) };
  const assign = (word) => (terrain) => onAssigned(Object.fromEntries(Object.entries({ ...assigned, [word]: terrain }).filter(([, each]) => each)));
  return words.length > 0 && html`
    <small>Hardtack does not know these words on your map. Which terrain is each?</small>
    <div class="fields">
      ${words.map((word) => html`<${Field} key=${word} label=${word} size="third" options=${options} value=${Object.hasOwn(assigned, word) ? assigned[word] : ""} onValue=${assign(word)} />`)}
    </div>`;
}
