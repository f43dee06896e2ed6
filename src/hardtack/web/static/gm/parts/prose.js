import { label, onMap, unlabel } from "../../map/hexes.js";
import { html } from "../../shared/ui.js";
import { showHex, store } from "../store.js";

const HEX_NUMBER = /((?<![\w.,#-])(?:-?\d{2,3}\.-?\d{2,3}|-?\d\d-?\d\d)(?![\w-]|[.,]\d| (?:gp|sp|cp|ft|lb|kg|km)\b))/;

const HexLink = ({ hex, children }) =>
  html`<a href="#" class="link" onClick=${(event) => (event.preventDefault(), showHex(hex))}>${children}</a>`;

/** Text in which each hex number leads to that hex. */
export function Prose({ text }) {
  const { grid } = store.table.map;
  return text.split(HEX_NUMBER).map((part, n) => {
    const hex = n % 2 && unlabel(part);
    return hex && onMap(grid, hex) && label(grid, hex) === part ? html`<${HexLink} hex=${hex}>${part}<//>` : part;
  });
}

/** Named lines of text; the empty ones are left out. */
export const Facts = ({ facts }) => html`
  <dl class="facts">
    ${Object.entries(facts).map(([name, text]) => text && html`<dt>${name}</dt><dd><${Prose} text=${text} /></dd>`)}
  </dl>`;
