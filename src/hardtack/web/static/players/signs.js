// What each sign of a pin looks like.
export const SIGNS = { pin: "map-pin", danger: "swords", camp: "tent", water: "droplet", treasure: "coins" };

export const iconOf = ({ hex, sign }) => (hex ? SIGNS[sign] : "notebook-pen");
