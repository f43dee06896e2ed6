import { Button, html, useState } from "../../shared/ui.js";
import { Dialog } from "../parts/dialog.js";
import { Form } from "../parts/form.js";
import { act, store, useAnswer } from "../store.js";

const WEEK = 7;

function Override({ outlook, done }) {
  const { winds, precipitations } = store.choices;
  const set = (given) => act("set_weather", { day: outlook.day, ...given }).then(done);
  return html`
    <${Form} submit="Set the weather" onSubmit=${set} fields=${{
      precipitation: { label: "Sky and rain", options: precipitations, value: precipitations[outlook.precipitation] },
      wind: { label: "Wind", options: winds, value: winds[outlook.wind] },
      low: { label: `Low (°${store.screen?.status.units.temperature ?? "C"})`, type: "number", step: "any", value: outlook.low },
      high: { label: `High (°${store.screen?.status.units.temperature ?? "C"})`, type: "number", step: "any", value: outlook.high },
    }}>
      ${outlook.overridden && html`<${Button} onClick=${() => set({})}>Give it back to the dice<//>`}
    <//>`;
}

export function Weather() {
  const [days, setDays] = useState(WEEK);
  const [editing, setEditing] = useState();
  const { answer = [] } = useAnswer("forecast", { days });
  return html`
    <${Dialog} title="Forecast" wide>
      <p class="faint">For the hex where the party is now. The players see only today's.</p>
      <ul class="entries">
        ${answer.map((outlook) => html`
          <li key=${outlook.day} class="stack">
            <div class="spread">
              <p>
                <b>Day ${outlook.day}, ${outlook.date}.</b> ${outlook.text} ${outlook.storm && html`<span class="tag bad">Storm</span>`}
                ${" "}${outlook.overridden && html`<span class="tag">Yours</span>`}
              </p>
              <${Button} kind="quiet small" icon="pencil" label="Change day ${outlook.day}" onClick=${() => setEditing(editing !== outlook.day && outlook.day)} />
            </div>
            ${editing === outlook.day && html`<${Override} outlook=${outlook} done=${() => setEditing()} />`}
          </li>`)}
      </ul>
      <${Button} kind="quiet" icon="chevron-down" onClick=${() => setDays(days + WEEK)}>Another week<//>
    <//>`;
}
