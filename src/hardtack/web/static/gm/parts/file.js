// A place to drop one of the GM's files, or to choose it. `onFile` hears the server's Source: { name, text }.
import { Button, html, Icon, useState } from "../../shared/ui.js";
import { post } from "../store.js";

export function FileDrop({ label, accept, file, onFile }) {
  const [over, setOver] = useState(false);
  const read = (given) => given && post(`read?name=${encodeURIComponent(given.name)}`, given).then(onFile);
  function onDrag(event) {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") read(event.dataTransfer.files[0]);
  }
  if (file) {
    return html`<p class="drop spread"><b>${file.name}</b><${Button} kind="quiet small" icon="x" label="Do not use ${file.name}" onClick=${() => onFile(null)} /></p>`;
  }
  return html`
    <label class="drop ${over ? "over" : ""}" onDragOver=${onDrag} onDragLeave=${onDrag} onDrop=${onDrag}>
      <${Icon} name="upload" /> ${label}
      <input class="unseen" type="file" accept=${accept} onChange=${(event) => read(event.target.files[0])} />
    </label>`;
}
