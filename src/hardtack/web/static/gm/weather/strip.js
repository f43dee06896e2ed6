// The week's weather, above the map. A click on a day changes it.
import { Effects, Sky } from "../../shared/sky.js";
import { html, Icon } from "../../shared/ui.js";
import { Weather } from "../dialogs/weather.js";
import { openDialog, store, useAnswer } from "../store.js";

function Day({ outlook: { day, date, text, sky, high, low, wind, storm, overridden }, today }) {
  const told = `Day ${day}, ${date}. ${text}${overridden ? " Yours." : ""}`;
  return html`
    <button type="button" class=${storm ? "stormy" : ""} title=${told} aria-label=${told} onClick=${() => openDialog(Weather, { day })}>
      <small class="when">${today ? "Today" : `Day ${day}`}${overridden && html`<${Icon} name="pencil" />`}</small>
      <${Sky} sky=${sky} />
      <span class="range"><b>${high}°</b> <small>${low}°</small></span>
      <small class="blowing"><${Icon} name=${storm ? "cloud-lightning" : "wind"} /> ${storm ? "Storm" : store.choices.winds[wind]}</small>
    </button>`;
}

export function Strip() {
  const { answer = [] } = useAnswer("forecast");
  return html`
    <section class="strip" aria-label="The week's weather">
      <div class="week">${answer.map((outlook, n) => html`<${Day} key=${outlook.day} outlook=${outlook} today=${n === 0} />`)}</div>
      <${Effects} effects=${store.table.status.effects} />
    </section>`;
}
