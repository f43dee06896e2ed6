// Today's weather and what it does; and tomorrow's, for a party that can read the sky.
import { Effects } from "../shared/sky.js";
import { html, Icon } from "../shared/ui.js";
import { unbroken } from "../shared/words.js";

export const Weather = ({ status: { weather, effects, tomorrow } }) => html`
  <div class="weather">
    <p><${Icon} name="cloud-sun" /> ${unbroken(weather)}</p>
    <${Effects} effects=${effects} />
    ${tomorrow && html`<p class="tomorrow"><b>Tomorrow:</b> ${unbroken(tomorrow)}</p>`}
  </div>`;
