// Making a campaign, with its land in view.
import { Button, html, useLayoutEffect, useState } from "../../shared/ui.js";
import { Resumed, useDraft } from "../parts/draft.js";
import { Field, worded } from "../parts/field.js";
import { FileDrop } from "../parts/file.js";
import { Refused, useAttempt } from "../parts/form.js";
import { Picture } from "../parts/picture.js";
import { NewPicture } from "../picture/aligner.js";
import { isPicture } from "../picture/alignment.js";
import { notify, post, store, useAnswer } from "../store.js";
import { Recruits, typedParty } from "./recruits.js";
import { UnknownWords } from "./words.js";

const TYPING_MS = 200;
const MOST_PREVIEWED = 100 * 100;
export const RULES = { "5e": "D&D 5e (2014)", "5e-2024": "D&D 5e (2024)", osr: "Old-school", bones: "Bones (5e, with slots and hunting)" };
const LANDS = { tables: "By the dice tables", natural: "As nature would" };

const anySeed = () => Math.floor(Math.random() * 1e6);

function freeName(taken) {
  for (let n = 1; ; n++) {
    const name = n > 1 ? `The Wilds ${n}` : "The Wilds";
    if (!taken.includes(name.toLowerCase())) return name;
  }
}

function Preview({ founding, vast, preview: { answer, refused, waiting }, onReroll }) {
  return html`
    <figure class="preview ${waiting ? "waiting" : ""}">
      ${answer && html`<${Picture} svg=${answer.svg} alt="The land" />`}
      ${vast && html`<p class="empty">A land this wide is too slow to preview. You will see it when you begin.</p>`}
      <${Refused} why=${refused} />
      <figcaption class="stack">
        ${answer?.warnings.length > 0 && html`<ul class="reading" tabindex="0" aria-label="How it was read">${answer.warnings.map((line) => html`<li>${line}</li>`)}</ul>`}
        ${answer?.peoples.map((people) => html`<small>${people.about}</small>`)}
        ${!founding.map && html`<${Button} icon="dices" data-repeats onClick=${onReroll}>Reroll the land<//>`}
      </figcaption>
    </figure>`;
}

export function NewCampaign({ taken }) {
  const [rolled] = useState(anySeed);
  const draft = useDraft({
    name: freeName(taken), rules: "5e", width: 12, height: 10, land: "natural", climate: "temperate", seed: null, culture: "", neighbours: "", tone: "wry", words: null,
    levels: "", miles: "", date: "", start: "", map: null, terrains: {}, stock: false, lining: null, house: null, party: [], rows: [],
  }, ["new campaign"]);
  // The seed goes into the draft with the first change, so that the draft comes back with the same land.
  const seeded = (values) => ({ ...values, seed: values.seed ?? rolled });
  const form = seeded(draft.values);
  const setForm = (change) => draft.set((before) => change(seeded(before)));
  const [attempt, { busy, refused }] = useAttempt();
  const { answer: choices } = useAnswer("founding_choices", {});
  const { answer: climates } = useAnswer("climates", form.house && { rules: form.house });
  const setter = (name) => (value) => setForm((before) => ({ ...before, [name]: value }));
  const setHouse = (house) => setForm((before) => ({ ...before, house, climate: choices.climates.includes(before.climate) ? before.climate : "temperate" }));
  const field = (name, label, more) => html`<${Field} name=${name} label=${label} value=${form[name]} onValue=${setter(name)} ...${more} />`;
  const { name, house, party, rows, lining, neighbours, words, ...typed } = form;
  const culture = [form.culture, form.culture && !form.map && neighbours].filter(Boolean).join(",");
  const cultures = Object.fromEntries(worded(choices?.cultures ?? []));
  const numbers = Object.fromEntries(["width", "height", "seed"].map((each) => [each, Number(form[each])]));
  const founding = { ...typed, culture, words: words ? [words] : [], ...numbers, ...lining, miles: form.miles ? Number(form.miles) : null, rules: house ?? form.rules, party: party.length ? party : typedParty(rows) };
  const setMap = (map) => setForm((before) => ({ ...before, map, terrains: {}, stock: false, lining: null }));
  useLayoutEffect(() => void (store.lobby.map && setMap(store.lobby.map)), []);
  const [pictured, vast] = [isPicture(form.map), !form.map && founding.width * founding.height > MOST_PREVIEWED];
  const preview = useAnswer("preview_land", !vast && !pictured && { founding, title: name }, TYPING_MS);
  const side = { type: "number", min: 1, max: 500, required: true, size: "sixth" };

  function begin(event) {
    event.preventDefault();
    if (busy) return;
    attempt(async () => {
      const warnings = await post("new", { name, founding });
      draft.clear();
      if (warnings.length) notify(warnings.slice(0, 3).join(" "));
    });
  }

  return choices && html`
    <section class="founding">
      <form class="stack" onSubmit=${begin}>
        <h2>A new campaign</h2>
        <${Resumed} draft=${draft} />
        <div class="fields">
          ${field("name", "Campaign name", { required: true })}
          ${field("rules", "Rules", { disabled: house, options: Object.fromEntries(choices.rulesets.map((each) => [each, RULES[each] ?? each])) })}
        </div>
        <h3>The land</h3>
        <div class="fields">
          ${!form.map && [field("width", "Across", side), field("height", "Down", side), field("land", "Shaped", { options: LANDS, size: "third" })]}
          ${field("climate", "Climate", { options: climates ?? choices.climates, size: "third" })}
          ${field("culture", "People", { options: { "": "By climate", ...cultures }, size: "third" })}
          ${field("tone", "Tone", { options: choices.tones, size: "third" })}
          ${form.culture && !form.map && field("neighbours", "Across a border", { options: { "": "Nobody", ...cultures }, size: "third" })}
          ${field("levels", "Levels", { size: "whole", placeholder: preview.answer?.levels.join("-"), hint: "Danger and treasure rise from home outwards. Empty suits the party." })}
        </div>
        <${FileDrop} label="Or drop your own map: Worldographer, Text Mapper or a picture" file=${form.map} onFile=${setMap} />
        ${pictured && html`<small>Line the hexes up on your picture. You paint their terrain once you have begun.</small>`}
        ${form.map && !pictured && html`
          <${UnknownWords} unknown=${preview.answer?.unknown ?? []} assigned=${form.terrains} terrains=${choices.terrains} onAssigned=${setter("terrains")} />
          ${field("stock", "Stock its empty hexes with lairs, ruins and scenery", { type: "check" })}`}
        <h3>The party</h3>
        <${Recruits} rows=${rows} setRows=${setter("rows")} files=${party} changeFiles=${(change) => setForm((before) => ({ ...before, party: change(before.party) }))} />
        <details>
          <summary>Seed, scale, start and house rules</summary>
          <div class="stack">
            <div class="fields">
              ${field("seed", "Seed", { type: "number" })}
              ${field("miles", "Miles across a hex", { type: "number", step: "any", placeholder: "6, or the map's own" })}
              ${field("start", "Starting hex", { placeholder: "Hardtack chooses" })}
              ${field("date", "First day", { placeholder: "10 April" })}
            </div>
            <${FileDrop} label="Drop a TOML file of house rules, climates or a calendar" accept=".toml" file=${house} onFile=${setHouse} />
            <${FileDrop} label="Drop a TOML file of your own word tables and stories" accept=".toml,.txt" file=${words} onFile=${setter("words")} />
          </div>
        </details>
        <${Refused} why=${refused} />
        <${Button} type="submit" kind="primary begin" icon="footprints" aria-busy=${busy}>${busy ? "Making the land…" : "Begin the journey"}<//>
      </form>
      ${pictured
        ? html`<${NewPicture} picture=${form.map} lining=${lining} onLining=${setter("lining")} />`
        : html`<${Preview} founding=${founding} vast=${vast} preview=${preview} onReroll=${() => setter("seed")(anySeed())} />`}
    </section>`;
}
