// Files dropped or pasted anywhere on the screen are offered for import.
import { html, Icon, useLayoutEffect, useRef } from "../../shared/ui.js";
import { store } from "../store.js";

const offerFiles = async (...files) => (await import("./imports.js")).offerFiles(files);
const offerText = async (text) => (await import("./imports.js")).offerText(text);

export function DropZone() {
  const element = useRef();
  useLayoutEffect(() => {
    function onDrag(event) {
      if (!event.dataTransfer.types.includes("Files")) return;
      const taken = event.defaultPrevented; // by a place for one particular file
      event.preventDefault();
      if (event.type !== "dragleave" || !event.relatedTarget) element.current.togglePopover(event.type === "dragover" && !taken);
      if (event.type === "drop" && !taken) offerFiles(...event.dataTransfer.files);
    }
    function onPaste({ target, clipboardData }) {
      if (store.dialog || target.closest?.("input, textarea")) return;
      // A spreadsheet copies a picture of its cells along with their text.
      const text = clipboardData.getData("text/plain");
      if (/\n./.test(text)) offerText(text);
      else if (clipboardData.files.length) offerFiles(...clipboardData.files);
    }
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"]) addEventListener(type, onDrag, { signal: listening.signal });
    addEventListener("paste", onPaste, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return html`<div ref=${element} class="drop-zone" popover="manual"><p><${Icon} name="upload" /> Drop it to see how it would be imported</p></div>`;
}
