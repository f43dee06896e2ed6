// What the GM says of an ambush before it begins.
import { html } from "../../shared/ui.js";
import { Field } from "../parts/field.js";
import { Switch } from "../parts/tabs.js";
import { store } from "../store.js";

export const SIDES = { foes: "They lie in wait", party: "The party lies in wait" };

const BY_HAND = { none: "Hardtack rolls", players: "The players roll", all: "I give all totals" };
const FIGURES = {
  number: ["How many", 1, 200], wis: ["Wisdom"], int: ["Intelligence"], dex: ["Dexterity"],
  stealth: ["Stealth"], perception: ["Perception"], passive: ["Passive Perception", -10, 50],
};

/** A whole number within bounds, or undefined for an empty box. */
const whole = (typed, least, most) => (typed === "" ? undefined : Math.min(Math.max(Math.round(typed), least), most));

export function Terms({ terms, onTerms, ambush, foe }) {
  const { orders, pause } = store.table.status;
  const set = (changes) => onTerms({ ...terms, ...changes });
  const usual = { ...foe, number: pause.meeting.number };
  return html`
    <${Switch} label="Who lies in wait" options=${SIDES} chosen=${terms.by} onChoose=${(by) => set({ by })} />
    <div class="fields">
      <${Field} label="Sensory range (ft)" type="number" min="0" placeholder=${ambush?.sensory_feet} value=${terms.distance ?? ""}
        onValue=${(typed) => set({ distance: whole(typed, 0, 52800) })} />
      <${Field} label="Dice" options=${BY_HAND} value=${terms.by_hand ?? (orders.own_dice.includes("surprise") ? "players" : "none")}
        onValue=${(by_hand) => set({ by_hand })} />
      <${Field} label="Prepared: Intelligence, and the best training among them" type="check" size="whole" value=${terms.prepared}
        onValue=${(prepared) => set({ prepared })} />
    </div>
    <details>
      <summary>The foes' figures</summary>
      <div class="stack">
        <div class="figures">
          ${Object.entries(FIGURES).map(([name, [label, min = -20, max = 40]]) => html`
            <${Field} label=${label} type="number" min=${min} max=${max} placeholder=${usual[name]} value=${terms.figures?.[name] ?? ""}
              onValue=${(typed) => set({ figures: { ...terms.figures, [name]: whole(typed, min, max) } })} />`)}
        </div>
        <small>Modifiers, not scores. Wisdom and Dexterity are worked back from the skills, so give your own if you have them.</small>
      </div>
    </details>`;
}
