import { html, useMemo } from "../../shared/ui.js";

/** An SVG from the server. As an image it can run nothing. */
export function Picture({ svg, ...rest }) {
  const src = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  return html`<img src=${src} ...${rest} />`;
}
