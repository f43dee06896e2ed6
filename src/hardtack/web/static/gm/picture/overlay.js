// A picture with the hexes over it. Dragging moves them, and the far ring scales them.
import { centre, corners, label } from "../../map/hexes.js";
import { html, useMemo, useRef } from "../../shared/ui.js";
import { pixelOf, reaching, scaleOf } from "./alignment.js";

const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const upTo = (count, from) => Array.from({ length: count }, (_, n) => from + n);

/** One row is drawn, and repeated. */
function Hexes({ alignment, count: [width, height] }) {
  const { x, y, first, layout } = alignment;
  const [x0, y0] = centre(alignment, first);
  const rows = useMemo(() => {
    const row = upTo(width, first[0]).map((col) => `M${corners(alignment, [col, first[1]])}Z`).join("");
    return html`
      <defs><path id="aligned-row" vector-effect="non-scaling-stroke" d=${row} /></defs>
      ${["halo", "line"].map((coat) => html`<g class=${coat}>
        ${upTo(height, first[1]).map((each) => centre(alignment, [first[0], each])).map(([left, top]) => html`<use href="#aligned-row" x=${left - x0} y=${top - y0} />`)}
      </g>`)}`;
  }, [width, height, String(first), layout.pointy, layout.shoved]);
  return html`<g class="hexes" transform="translate(${x} ${y}) scale(${scaleOf(alignment).join(" ")}) translate(${-x0} ${-y0})">${rows}</g>`;
}

function Ring({ alignment, hex, radius, kind }) {
  const [x, y] = pixelOf(alignment, hex);
  const inward = kind === "far" ? -1 : 1;
  return html`
    <g class="ring ${kind}" transform="translate(${x} ${y})">
      <circle r=${radius} /><circle r=${radius / 8} />
      <text x=${inward * 1.4 * radius} y=${0.4 * radius} font-size=${1.2 * radius}>${label(alignment, hex)}</text>
    </g>`;
}

/** With `onPick`, a click gives it a pixel, and nothing is dragged. `onScaling` hears that the far ring has been taken. */
export function Overlay({ proof: { address, width, height }, alignment, count, zoom, onAlignment, onScaling, onPick }) {
  const held = useRef();
  const last = alignment.first.map((each, axis) => each + count[axis] - 1);
  const radius = Math.max(width, height) / 55 / zoom;
  const margin = Math.max(width, height) / 40;

  function onPointer(event) {
    const svg = event.currentTarget;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    if (event.type === "click") return onPick?.([x, y]);
    if (event.type === "pointerdown" && !onPick) {
      const far = Boolean(event.target.closest(".far"));
      const [left, top] = pixelOf(alignment, far ? last : alignment.first);
      held.current = { far, grip: [left - x, top - y] };
      svg.setPointerCapture(event.pointerId);
      if (far) onScaling();
    } else if (event.type !== "pointermove") held.current = null;
    else if (held.current) {
      const to = [x + held.current.grip[0], y + held.current.grip[1]];
      onAlignment(held.current.far ? reaching(alignment, last, to) : { ...alignment, x: to[0], y: to[1] });
    }
  }
  function onKeyDown(event) {
    const nudge = NUDGES[event.key];
    if (!nudge) return;
    event.preventDefault();
    onAlignment({ ...alignment, x: alignment.x + nudge[0], y: alignment.y + nudge[1] });
  }
  return html`
    <div class="overlay">
      <svg class=${onPick ? "picking" : ""} width="${100 * zoom}%" height="${100 * zoom}%" viewBox="${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}"
        tabindex="0" role="application" aria-label="The hexes on your picture. Arrow keys move them." onKeyDown=${onKeyDown}
        onClick=${onPointer} onPointerDown=${onPointer} onPointerMove=${onPointer} onPointerUp=${onPointer} onPointerCancel=${onPointer}>
        <image href=${address} width=${width} height=${height} preserveAspectRatio="none" />
        ${!onPick && html`<${Hexes} alignment=${alignment} count=${count} />`}
        ${!onPick && html`<${Ring} alignment=${alignment} hex=${last} radius=${radius} kind="far" />`}
        <${Ring} alignment=${alignment} hex=${alignment.first} radius=${radius} kind="first" />
      </svg>
    </div>`;
}
