// A place to drop one of the GM's files, or to choose it. `onFile` hears the server's Upload: { name, data }, in base64.
// If it is to be `unread`, it hears the browser's File.
import { Button, html, Icon, useState } from "../../shared/ui.js";
import { Refusal } from "../../shared/server.js";

const MOST_MB = 32;

export function uploadOf(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_MB * 2 ** 20) throw new Refusal(`${file.name} is over ${MOST_MB} MB, the most that Hardtack reads.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(`Cannot read ${file.name}. Give a file, not a folder.`));
    reader.readAsDataURL(file);
  });
}

export const typedFile = (name, text) => ({ name, data: btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("")) });

export function FileDrop({ label, accept, file, multiple, unread, onFile }) {
  const [over, setOver] = useState(false);
  const read = (given) => [...given].slice(0, multiple ? Infinity : 1).forEach((each) => (unread ? onFile(each) : uploadOf(each).then(onFile)));
  function onDrag(event) {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") read(event.dataTransfer.files);
  }
  if (file) {
    return html`<p class="drop spread"><b>${file.name}</b><${Button} kind="quiet small" icon="x" label="Do not use ${file.name}" onClick=${() => onFile(null)} /></p>`;
  }
  return html`
    <label class="drop ${over ? "over" : ""}" onDragOver=${onDrag} onDragLeave=${onDrag} onDrop=${onDrag}>
      <${Icon} name="upload" /> ${label}
      <input class="unseen" type="file" accept=${accept} multiple=${multiple} onChange=${(event) => (read(event.target.files), (event.target.value = ""))} />
    </label>`;
}
