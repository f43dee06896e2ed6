import { Button, html, useId, useRef } from "../../shared/ui.js";

const GAP = 6;

/** A button that opens a list of buttons, above it or below, wherever there is room. */
export function Menu({ words, children, list = "", ...button }) {
  const id = useId();
  const menu = useRef();
  function place(event) {
    const from = event.currentTarget.getBoundingClientRect();
    const [low, far] = [from.top > innerHeight / 2, from.left > innerWidth / 2];
    Object.assign(menu.current.style, {
      top: low ? "auto" : `${from.bottom + GAP}px`,
      bottom: low ? `${innerHeight - from.top + GAP}px` : "auto",
      left: far ? "auto" : `${from.left}px`,
      right: far ? `${innerWidth - from.right}px` : "auto",
    });
  }
  return html`
    <${Button} ...${button} popovertarget=${id} onClick=${place}>${words}<//>
    <div ref=${menu} id=${id} class="menu ${list}" popover="auto" onClick=${() => menu.current?.hidePopover()}>${children}</div>`;
}
