// The standing orders that only the Bones rules have.

export const FORAGE = {
  auto: "On days in camp",
  moving: "In camp, and at half speed in rich land",
  low: "When food is short",
  always: "Every day",
  never: "Never",
};

/** These take the place of the usual fields of the same names. */
export const gatheringFields = () => ({
  forage: { label: "Gather", options: FORAGE, size: "third" },
  forage_dice: null,
  fire: { label: "Light a fire to cook the catch", type: "check", size: "whole" },
  extra_rations: { label: "The hungry and the hurt eat extra", type: "check", size: "whole" },
});

function bandInBrief({ method, members, dc }) {
  const particulars = [...members, dc !== null && `DC ${dc}`].filter(Boolean).join(", ");
  return particulars ? `${method} (${particulars})` : method;
}

export function bandsInBrief({ forage, gathering }) {
  return forage === "never" ? "no gathering" : `${gathering.map(bandInBrief).join(" and ") || "foraging"} ${FORAGE[forage].toLowerCase()}`;
}

export const gatheringInBrief = (orders) =>
  [bandsInBrief(orders), !orders.fire && "no fire", !orders.extra_rations && "no extra rations"].filter(Boolean).join("; ");
