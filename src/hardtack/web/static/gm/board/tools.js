// The tools that change the map. A stroke of paint, or a whole river, is one action and one undo.
import { corners, label, same } from "../../map/hexes.js";
import { Line } from "../../map/marks.js";
import { Button, html, useLayoutEffect, useRef, useState } from "../../shared/ui.js";
import { Realign } from "../later.js";
import { Prompt } from "../parts/dialog.js";
import { useDraft } from "../parts/draft.js";
import { Field, worded } from "../parts/field.js";
import { Menu } from "../parts/menu.js";
import { Switch } from "../parts/tabs.js";
import { act, openDialog, store, update, useAnswer } from "../store.js";

const WAYS = ["river", "road", "trail", "canyon", "cliff", "border"];
const REVEALS = { land: "Reveal", sites: "With sites", hide: "Hide" };

const wayField = ({ way }, set) => html`<${Field} label="Kind" options=${WAYS} value=${way} onValue=${(way) => set({ way })} />`;

const TOOLS = {
  paint: {
    name: "Paint terrain", icon: "paintbrush", hint: "Click or drag over hexes.",
    options: ({ terrain }, set) => html`<${Field} label="Terrain" options=${store.choices.terrains} value=${terrain} onValue=${(terrain) => set({ terrain })} />`,
    apply: (hexes, { terrain }) => act("paint", { hexes, terrain }),
  },
  draw: {
    name: "Draw a river or road", icon: "spline", hint: "Click hexes along it, a river from its source.", byPoints: true,
    options: (settings, set) => [wayField(settings, set), html`<${Field} label="Name" placeholder="Optional" value=${settings.name} onValue=${(name) => set({ name })} />`],
    apply: (through, { way, name }) => act("draw_way", { kind: way, through, name }),
  },
  erase: {
    name: "Erase a river or road", icon: "eraser", hint: "Click or drag over the part to go.",
    options: wayField,
    apply: (hexes, { way }) => act("erase_way", { kind: way, hexes }),
  },
  reveal: {
    name: "Reveal or hide hexes", icon: "eye", hint: "Shaded hexes are not on the players' map.",
    options: ({ reveal }, set) => html`<${Switch} label="Reveal or hide" options=${REVEALS} chosen=${reveal} onChoose=${(reveal) => set({ reveal })} />`,
    apply: (hexes, { reveal }) => act("reveal", { hexes, shown: reveal !== "hide", sites: reveal === "sites" }),
  },
};

const shapeOf = (grid, hexes) => hexes.map((hex) => `M${corners(grid, hex)}Z`).join("");

function Fog({ map: { grid, bounds: [left, top, right, bottom] }, known }) {
  return html`<path class="fog" d="M${left} ${top}H${right}V${bottom}H${left}Z${shapeOf(grid, known)}" />`;
}

/** The tool in hand, with what it needs from the map and draws on it; or null. */
export function useTool() {
  const { map } = store.table;
  const { values: settings, set } = useDraft({ terrain: "forest", way: "river", name: "", reveal: "land" }, ["map tools"]);
  const [hexes, setHexes] = useState([]);
  const stroke = useRef([]);
  const keep = (all) => setHexes((stroke.current = all));
  useLayoutEffect(() => keep([]), [store.tool]);
  const { answer: known } = useAnswer("mapped_hexes", store.tool === "reveal" && {});
  const tool = TOOLS[store.tool];
  if (!tool) return null;

  function add(hex) {
    const had = tool.byPoints ? same(stroke.current.at(-1), hex) : stroke.current.some((each) => same(each, hex));
    if (hex && !had) keep([...stroke.current, hex]);
  }
  async function finish() {
    const all = stroke.current.map((hex) => label(map.grid, hex));
    if (!tool.byPoints) keep([]);
    if (all.length) await tool.apply(all, settings);
    if (!tool.byPoints) return;
    keep([]);
    set({ name: "" });
  }
  function onHex(hex, event) {
    if (event.key?.startsWith("Arrow")) return update({ selected: hex });
    add(hex);
    if (!tool.byPoints) finish();
  }
  return {
    ...tool, onHex,
    onDrag: tool.byPoints ? undefined : (hex, done) => (done ? finish() : add(hex)),
    controls: html`
      ${tool.options(settings, set)}
      ${tool.byPoints && html`
        <${Button} disabled=${!hexes.length} onClick=${() => keep(hexes.slice(0, -1))}>Back<//>
        <${Button} kind="primary" disabled=${hexes.length < 2} onClick=${finish}>Finish<//>`}`,
    marks: html`
      ${known && html`<${Fog} map=${map} known=${known} />`}
      <path class="stroke" d=${shapeOf(map.grid, hexes)} />
      ${tool.byPoints && html`<${Line} grid=${map.grid} hexes=${hexes} kind="route" />`}`,
  };
}

const LEVELS = { label: "Levels, such as 5-10" };

const Extend = () => html`
  <${Prompt} title="Extend the map" submit="Extend" about="The new land is rolled and stocked. No hex changes or is renumbered."
    onSubmit=${(given) => act("extend_map", given)}
    fields=${{ side: { label: "To the", options: ["north", "east", "south", "west"], value: "east" }, by: { label: "By how many hexes", type: "number", min: 1, max: 500, value: 5, required: true }, culture: { label: "Whose land", options: { "": "Its neighbours'", ...Object.fromEntries(worded(store.choices.cultures)) }, value: "" }, levels: { ...LEVELS, placeholder: "The party's, or the edge's" } }} />`;

const Stock = () => html`
  <${Prompt} title="Stock its empty hexes" submit="Stock" about="Your own sites and words stay as they are."
    onSubmit=${(given) => act("stock_map", given)} fields=${{ levels: { ...LEVELS, placeholder: "As they are" } }} />`;

const takeUp = (tool) => update({ tool, selected: null, via: [] });

export function ToolMenu() {
  const { backdrop } = store.table.map;
  return html`
    <${Menu} kind="quiet" icon="paintbrush" words="Edit map">
      ${Object.entries(TOOLS).map(([each, { name, icon }]) => html`<${Button} kind="quiet" icon=${icon} onClick=${() => takeUp(each)}>${name}<//>`)}
      <${Button} kind="quiet" icon="maximize" onClick=${() => openDialog(Extend)}>Extend the map<//>
      <${Button} kind="quiet" icon="dices" onClick=${() => openDialog(Stock)}>Stock its empty hexes<//>
      ${backdrop && html`
        <${Button} kind="quiet" icon="droplet" onClick=${() => act("tint_picture", { shown: !backdrop.tint })}>${backdrop.tint ? "Hide" : "Show"} the terrain's tint<//>
        <${Button} kind="quiet" icon="ruler" onClick=${() => openDialog(Realign)}>Line up the picture<//>`}
    <//>`;
}

/** It takes the place of the journey's heading, so that nothing lies over the map. */
export const ToolInHand = ({ tool }) => html`
  <div class="heading tool" role="group" aria-label=${tool.name}>
    <div class="grow"><b>${tool.name}</b><small>${tool.hint}</small></div>
    <div class="row">${tool.controls}<${Button} kind="quiet" icon="x" label="Put the tool down" onClick=${() => takeUp(null)} /></div>
  </div>`;
