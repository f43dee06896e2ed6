import { HexMap } from "../map/map.js";
import { listen } from "../shared/server.js";
import { html, render } from "../shared/ui.js";

listen((state) => render(html`<${HexMap} map=${state.map} />`, document.body), () => {});
