// The parts that are not needed to draw the map. Each is fetched when it is first shown, or soon after the screen is.
import { html, useLayoutEffect, useState } from "../shared/ui.js";

const fetchers = [];
export const fetchTheRest = () => fetchers.forEach((fetchPart) => fetchPart());

function later(path, name) {
  let Part;
  const fetchPart = async () => (Part = (await import(path))[name]);
  fetchers.push(fetchPart);
  return function Later(props) {
    const [, arrived] = useState();
    useLayoutEffect(() => void (Part || fetchPart().then(() => arrived(true))), []);
    return Part && html`<${Part} ...${props} />`;
  };
}

export const Calendar = later("./dialogs/calendar.js", "Calendar");
export const Delve = later("./delve/delve.js", "Delve");
export const RoomAtHand = later("./delve/room.js", "RoomAtHand");
export const Downloads = later("./dialogs/downloads.js", "Downloads");
export const Evening = later("./dialogs/evening.js", "Evening");
export const Orders = later("./dialogs/orders.js", "Orders");
export const Rules = later("./dialogs/rules.js", "Rules");
export const Share = later("./dialogs/share.js", "Share");
export const Soon = later("./events/soon.js", "Soon");
export const Timeline = later("./events/timeline.js", "Timeline");
export const FightAside = later("./fight/opening.js", "FightAside");
export const NamedFight = later("./fight/opening.js", "NamedFight");
export const FightSheet = later("./fight/sheet.js", "FightSheet");
export const Imports = later("./imports/imports.js", "Imports");
export const Card = later("./journal/card.js", "Card");
export const HexKey = later("./key/hex.js", "HexKey");
export const Lore = later("./key/lore.js", "Lore");
export const Gather = later("./larder/gather.js", "Gather");
export const Backups = later("./lobby/backups.js", "Backups");
export const Lobby = later("./lobby/lobby.js", "Lobby");
export const Experience = later("./party/experience.js", "Experience");
export const Market = later("./party/market.js", "Market");
export const AddMember = later("./party/member.js", "AddMember");
export const AddMount = later("./party/member.js", "AddMount");
export const Member = later("./party/member.js", "Member");
export const Gear = later("./party/stores.js", "Gear");
export const Stores = later("./party/stores.js", "Stores");
export const Realign = later("./picture/aligner.js", "Realign");
export const Quartermaster = later("./planner/quartermaster.js", "Quartermaster");
export const SealButton = later("./seals/seals.js", "SealButton");
export const Seals = later("./seals/seals.js", "Seals");
