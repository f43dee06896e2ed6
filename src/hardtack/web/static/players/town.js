// The plan and the places of a settlement that the party has been to.
import { html, useState } from "../shared/ui.js";
import { useAnswer } from "./answers.js";

export function Town({ hex, name, places }) {
  const [open, setOpen] = useState(false);
  const { answer: plan } = useAnswer("town_plan", open && { hex, name }, JSON.stringify(places));
  return html`
    <details class="town" onToggle=${(event) => setOpen(event.target.open)}>
      <summary>Plan and places</summary>
      ${plan && html`<img src="data:image/svg+xml,${encodeURIComponent(plan)}" alt="Plan of ${name}" />`}
      <ol>${places.map((place) => html`<li><b>${place.name}.</b> ${place.text}</li>`)}</ol>
    </details>`;
}
