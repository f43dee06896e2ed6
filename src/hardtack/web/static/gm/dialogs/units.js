// How temperatures, distances and weights are shown, on both pages and in print.
import { html } from "../../shared/ui.js";
import { Dialog } from "../parts/dialog.js";
import { Switch } from "../parts/tabs.js";
import { act, store } from "../store.js";

const MEASURES = {
  temperature: ["Temperature", { C: "°C", F: "°F" }],
  distance: ["Distance", { miles: "Miles", km: "Kilometres" }],
  weight: ["Weight", { lb: "Pounds", kg: "Kilograms" }],
};

export const weightUnit = () => store.table.status.units.weight;

/** A weight as it was typed, with the unit that is shown if it has none. */
export const withUnit = (typed) => (/\d\s*$/.test(typed) ? `${typed} ${weightUnit()}` : typed);

export const Units = () => html`
  <${Dialog} title="Units">
    <p class="faint">For this screen, the players' page, maps and the book. The journal so far, the key's prose and feet stay as they are.</p>
    <dl class="facts">
      ${Object.entries(MEASURES).map(([measure, [label, options]]) => html`
        <dt>${label}</dt>
        <dd data-repeats>
          <${Switch} label=${label} options=${options} chosen=${store.table.status.units[measure]}
            onChoose=${(unit) => act("set_units", { changes: { [measure]: unit } })} />
        </dd>`)}
    </dl>
  <//>`;
