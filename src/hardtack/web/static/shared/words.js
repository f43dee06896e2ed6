export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const number = (value, places = 1) => value.toLocaleString("en", { maximumFractionDigits: places });

export const counted = (value, unit) => `${number(value)} ${unit}${number(value) === "1" ? "" : "s"}`;

/** A member's class or role, unless their name says it already. */
export function calling({ name, profession, role }) {
  const kind = profession || (role === "character" ? "" : role);
  return name.toLowerCase().startsWith(kind.toLowerCase()) ? "" : kind;
}

export const signed = (value) => (value < 0 ? `${value}` : `+${value}`);

/** Keeps a range of temperatures on one line. */
export const unbroken = (text) => text.replace(/\([^()]*°[^()]*\)/g, (range) => range.replaceAll(" ", "\u00a0"));
