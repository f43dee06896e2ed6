import { Button, html, Icon } from "../../shared/ui.js";
import { worded } from "./field.js";

export function Tabs({ label, tabs, chosen, onChoose }) {
  const names = Object.keys(tabs);
  function onKeyDown(event) {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!move) return;
    const next = (names.indexOf(chosen) + move + names.length) % names.length;
    event.currentTarget.children[next].focus();
    onChoose(names[next]);
  }
  return html`
    <div class="tabs" role="tablist" aria-label=${label} onKeyDown=${onKeyDown}>
      ${names.map((name) => html`
        <button type="button" role="tab" aria-selected=${name === chosen} tabindex=${name === chosen ? 0 : -1} onClick=${() => onChoose(name)}>
          <${Icon} name=${tabs[name].icon} /> ${tabs[name].label}
        </button>`)}
    </div>`;
}

/** A few choices side by side, of which one is pressed. */
export const Switch = ({ label, options, chosen, onChoose }) => html`
  <div class="switch" role="group" aria-label=${label}>
    ${worded(options).map(([each, words]) => html`
      <${Button} kind="small" aria-pressed=${each === chosen} onClick=${() => onChoose(each)}>${words}<//>`)}
  </div>`;
