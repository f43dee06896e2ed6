// Whose land it is, and the GM's own word tables.
import { Button, html } from "../../shared/ui.js";
import { capital } from "../../shared/words.js";
import { act, useAnswer } from "../store.js";

export function Peoples() {
  const { answer: voice } = useAnswer("voice", {});
  if (!voice) return null;
  return html`
    ${voice.peoples.map(
      (people) => html`
        <article class="stack">
          <h3>${capital(people.name)} <span class="tag">${people.culture}</span></h3>
          <p>${people.about}</p>
        </article>`,
    )}
    <article class="stack">
      <h3>The key's words <span class="tag">${voice.tone}</span></h3>
      <small>To add names or stories of your own, drop a file of word tables on this screen.</small>
      ${voice.word_files.map(
        (name) => html`
          <p class="spread">
            <b>${name}</b>
            <${Button} kind="quiet small" icon="x" label="Remove ${name}" onClick=${() => act("remove_words", { name })} />
          </p>`,
      )}
    </article>`;
}
