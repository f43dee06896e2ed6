// A site's entry in the key.
import { Button, html, useState } from "../../shared/ui.js";
import { capital, counted } from "../../shared/words.js";
import { FoldedBlock } from "../creatures/block.js";
import { FightHere } from "../fight/opening.js";
import { Prompt } from "../parts/dialog.js";
import { Difficulty } from "../parts/difficulty.js";
import { Editable, filled, Shown } from "../parts/editable.js";
import { worded } from "../parts/field.js";
import { Picture } from "../parts/picture.js";
import { Facts, Prose } from "../parts/prose.js";
import { Market } from "../party/market.js";
import { act, openDialog, store, useAnswer } from "../store.js";
import { tellAFew } from "./rumours.js";
import { exitsOf, notesIn, Places, Wanderers } from "./site-parts.js";
import { Changes, StateButtons, StateTag, TakeHoard } from "./site-state.js";
import { turnTo } from "./sought.js";
import { ThreadNotes } from "./threads.js";
import { Wares } from "./wares.js";

const SEEN = { label: "What the players notice", type: "area" };
const SECRET = { label: "What only you know", type: "area" };

/** A reroll keeps a site's id, and a new site can take that of a removed one, so its drafts go by its name or its words too. */
const draftNames = ({ id, hex, name, seen, secret }, part) => [[part, id, hex, seen, secret], ...(name ? [[part, id, name]] : [])];

export const AddSite = ({ hex }) => html`
  <${Prompt} title="Add a site to ${hex}" submit="Add" about="Leave the words empty, and Hardtack rolls the whole site."
    onSubmit=${(site) => act("add_site", { hex, ...site })}
    fields=${{ kind: { label: "Kind", options: store.choices.site_kinds, value: "ruin" }, name: { label: "Name" }, seen: SEEN, secret: SECRET }} />`;

function Rooms({ site }) {
  const [open, setOpen] = useState(false);
  // A sought room waits for the plan above it, which would push it out of view in Safari.
  const [drawn, setDrawn] = useState(false);
  const { answer: plan } = useAnswer("site_plan", open && { id: site.id });
  return html`
    <details ref=${turnTo("site", site.id, "rooms")} onToggle=${(event) => (setOpen(event.target.open), setDrawn(false))}>
      <summary>Plan and ${counted(site.rooms.length, "room")}</summary>
      <div class="stack">
        ${plan && html`<${Picture} class="plan" svg=${plan} alt="Plan of the rooms" onLoad=${() => setDrawn(true)} />`}
        ${open && site.rooms.map((room) => html`
          <${Editable} key=${room.number} entryRef=${drawn ? turnTo("site", site.id, "rooms", room.number) : null} name="room ${room.number}" names=${draftNames(site, `room ${room.number}`)}
            heading=${html`<h4>${room.number}. ${capital(room.name)}</h4>`}
            fields=${filled(room, { name: { label: "Name", size: "whole" }, text: { label: "Text", type: "area" } })}
            onSave=${(edited) => act("edit_site", { id: site.id, fields: { rooms: [{ number: room.number, ...edited }] } })}>
            <p><${Prose} text=${room.text} /> <small>Exits: ${exitsOf(room)}.</small></p>
            <${ThreadNotes} notes=${notesIn(site, room.number)} />
          <//>`)}
        ${open && site.wanderers && html`<${Wanderers} site=${site} draftNames=${draftNames} />`}
      </div>
    </details>`;
}

const fieldsOf = (site) =>
  filled(site, {
    name: { label: "Name", size: "whole" },
    kind: { label: "Kind", options: store.choices.site_kinds },
    hex: { label: "Hex" },
    now: site.state !== "untouched" && { label: "What is so now", type: "area" },
    seen_now: site.seen_now && { label: "What the players notice now", type: "area" },
    seen: SEEN,
    secret: SECRET,
    notable: site.notable && { label: "Notable person", type: "area" },
    trouble: site.trouble && { label: "Trouble", type: "area" },
    whereabouts: site.whereabouts && { label: "Where its people are", type: "area" },
    if_left: { label: "If nobody steps in", type: "area" },
    if_helped: { label: "If the party does", type: "area" },
    symbol: { label: "On the map", options: { "": "By its kind", ...Object.fromEntries(worded(store.choices.settlements.includes(site.kind) ? store.choices.cultures : store.choices.symbols)), ...(site.symbol && { [site.symbol]: capital(site.symbol) }) } },
    monster: { label: "Monster" },
    number: { label: "How many", type: "number", min: 0 },
    hoard: { label: "Hoard", type: "area" },
    tale: { label: "A true thing for rumours to say", type: "area", placeholder: "Unchanged, if left empty" },
    hidden: { label: "Takes a search", type: "check" },
    landmark: { label: "Seen from afar", type: "check" },
  });

/** What there is to do where people live. */
export function InTown({ sites, kind }) {
  const trades = sites.some((site) => !["cleared", "abandoned"].includes(site.state) && (site.wares.length > 0 || store.choices.settlements.includes(site.kind)));
  return trades && html`
    <${Button} kind=${kind} onClick=${() => openDialog(Market)}>Buy and hire<//>
    <${Button} kind=${kind} title="Tell them a few rumours" onClick=${tellAFew}>Hear rumours<//>`;
}

/** `aloud` is what has been read out already. */
export function Site({ site, aloud = "" }) {
  const { id } = site;
  const name = capital(site.name || site.kind);
  const unread = [site.seen, site.seen_now].filter((words) => !aloud.includes(words) && !site.signs.includes(words)).join(" ");
  const heading = html`
    <h3>${name} ${site.name && html`<span class="tag">${site.kind}</span>`} ${site.hidden && html`<span class="tag warn">hidden</span>`}
      ${" "}${site.known === "visited" && html`<span class="tag good">visited</span>`} <${StateTag} site=${site} />
      ${" "}${site.pinned && html`<span class="tag">pinned</span>`}</h3>`;
  return html`
    <${Editable} entryRef=${turnTo("site", id)} name=${name} names=${draftNames(site, "site")} heading=${heading}
      fields=${fieldsOf(site)} onSave=${(fields) => act("edit_site", { id, fields })}
      tools=${html`<${Shown} name=${name} shown=${site.known} onChange=${(shown) => act("show_site", { id, shown })} />`}
      more=${{
        "Tell the players what it is": !site.recognised && (() => act("show_site", { id, shown: true, with_kind: true })),
        "Change the wares": () => openDialog(Wares, { site, name, draftNames: draftNames(site, "wares") }),
        "Put the hoard back": site.hoard_taken > 0 && (() => act("edit_site", { id, fields: { hoard_taken: false } })),
        [site.pinned ? "Unpin it" : "Pin it"]: () => act("pin_site", { id, pinned: !site.pinned }),
        Reroll: () => act("reroll_site", { id }),
        Remove: () => act("remove_site", { id }),
      }}>
      <${Changes} site=${site} aloud=${aloud} />
      ${unread && html`<p class="aloud">${unread}</p>`}
      ${site.secret && html`<p><${Prose} text=${site.secret} /></p>`}
      <${Facts} facts=${{ Foes: capital(site.foes) }} />
      <${Difficulty} difficulty=${site.difficulty} />
      <${FoldedBlock} name=${site.number ? site.monster : ""} figures=${site.figures} />
      <${Facts} facts=${{
        Hoard: site.hoard && site.hoard_taken ? `Taken on day ${site.hoard_taken}. It was: ${site.hoard}` : site.hoard,
        Where: site.whereabouts,
        "Left alone": site.if_left,
        "If they step in": site.if_helped,
        Threads: site.thread_notes.map((note) => note.title).join("; "),
        Notable: site.notable,
        Trouble: site.trouble,
        "On offer": capital(site.wares.map((ware) => ware.name).join(", ")),
      }} />
      ${site.hex === store.table.status.hex && html`
        <div class="row">
          <${InTown} sites=${[site]} kind="small" />
          <${FightHere} site=${site} kind="small" />
          <${TakeHoard} site=${site} />
        </div>`}
      <${StateButtons} site=${site} />
      <${ThreadNotes} notes=${notesIn(site, 0)} />
      ${site.rooms.length > 0 && html`<${Rooms} site=${site} />`}
      ${site.places.length > 0 && html`<${Places} site=${site} draftNames=${draftNames} />`}
    <//>`;
}
