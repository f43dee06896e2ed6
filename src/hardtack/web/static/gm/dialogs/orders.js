import { html } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { gatheringFields } from "../larder/orders.js";
import { Prompt } from "../parts/dialog.js";
import { act, store } from "../store.js";

const ROLLS = { forage: "Foraging", yield: "Food and water found", water: "Finding water", encounter: "Encounter checks" };

export function Orders() {
  const { orders, members, gathers } = store.table.status;
  const { paces, forced_hours, magic, roll_kinds, forages_on_the_way } = store.choices;
  const asWritten = (some) => Object.fromEntries(some.map(({ name }) => [name, name]));
  const people = asWritten(members.filter((each) => each.role !== "mount"));
  const when = forages_on_the_way ? { auto: "As they go", low: "When stores are short" } : { auto: "On days in camp", low: "Stop a day when short" };
  const fields = {
    pace: paces && { label: "Pace", options: ["slow", "normal", "fast"], size: "third" },
    route: { label: "Route", options: ["quickest", "safest", "best-fed"], size: "third" },
    forced_hours: { label: "Forced march (hours)", type: "number", min: 0, max: forced_hours, required: true, size: "third" },
    march: { label: "March", options: { auto: "By day, or by night in heat", day: "By day only", night: "By night" }, size: "third" },
    navigator: { label: "Navigator", options: { "": "Whoever is best", ...people }, size: "third" },
    sites: { label: "At a new site", options: { stop: "Stop", pass: "Pass it by" }, size: "third" },
    storms: { label: "In dangerous weather", options: ["shelter", "press on"], size: "third" },
    forage: { label: "Forage", options: { ...when, never: "Never" }, size: "third" },
    restock: { label: "Buy rations in settlements", options: { needed: "For the way ahead", hungry: "When hungry", low: "When stores are short", never: "Never" }, size: "third" },
    foragers: { label: "Foragers (everyone, if none is ticked)", type: "checks", options: people },
    seek_water: { label: "Spend a watch finding water when it will not last", type: "check", size: "whole" },
    fire: { label: "Light a fire in camp, to cook and keep warm", type: "check", size: "whole" },
    rationing: { label: "Rations", options: { equal: "Full, shared equally", half: "Half", first: "Some eat first" } },
    eat_first: { label: "First to eat in a shortage", type: "checks", options: asWritten(members) },
    magic: magic.length > 0 && { label: "Magic and gifts used every day", type: "checks", options: magic },
    own_dice: {
      label: "The players' own dice", type: "checks", hint: "For these rolls, Hardtack stops and asks for the totals. Navigation that they roll is no secret.",
      options: Object.fromEntries(Object.keys(roll_kinds).map((kind) => [kind, ROLLS[kind] ?? capital(kind)])),
    },
    forage_dice: {
      label: "When the players roll for foraging", size: "whole",
      options: { fitted: "One roll for the party: fitted dice", d100: "One roll: a d100 table", classic: "One roll: classic Fast Forage", original: "Everyone makes a check" },
    },
    ...(gathers && gatheringFields()),
  };
  for (const [name, field] of Object.entries(fields)) if (field) field.value = orders[name];
  return html`<${Prompt} title="Standing orders" wide submit="Give orders" fields=${fields} onSubmit=${(_, changes) => act("give_orders", { changes })} />`;
}
