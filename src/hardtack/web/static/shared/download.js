import { Refusal, send } from "./server.js";

/** Save a file that Hardtack makes, under this name. Gives anything that the user should know about it. */
export async function saveFile(path, given, download) {
  const response = await send(path, given);
  const note = response.headers.get("hardtack-note");
  if (note === null) throw new Refusal((await response.json()).refused);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return decodeURIComponent(note);
}
