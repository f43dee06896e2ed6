import { Refusal } from "../../shared/server.js";
import { Button, html, useLayoutEffect, useRef, useState } from "../../shared/ui.js";
import { Field } from "./field.js";

export const Refused = ({ why }) => why && html`<p class="refused" role="alert">${why}</p>`;

/** Runs work that Hardtack may refuse: [run, { busy, refused }]. */
export function useAttempt() {
  const [outcome, setOutcome] = useState({});
  async function run(work) {
    setOutcome({ busy: true });
    try {
      await work();
      setOutcome({});
    } catch (error) {
      setOutcome({ refused: error.message });
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return [run, outcome];
}

/**
 * `fields` are by name, each as for Field, with its starting `value`. `onSubmit(values, changed, button)` hears all the
 * values (empty numbers left out), those that were edited, and which of `submit`, one name or a list, was pressed.
 * It is then cleared, unless it `keeps`.
 */
export function Form({ fields, submit, onSubmit, first, keeps, kind = "", below, children }) {
  const [typed, setTyped] = useState({});
  const [attempt, { busy, refused }] = useAttempt();
  const element = useRef();
  useLayoutEffect(() => element.current.querySelector("[data-first]")?.focus(), []);
  const shown = Object.entries(fields).filter(([, field]) => field);
  const valueOf = (name) => typed[name] ?? fields[name].value ?? (fields[name].type === "check" ? false : "");
  const read = (name) => (fields[name].type !== "number" ? valueOf(name) : valueOf(name) === "" ? undefined : Number(valueOf(name)));
  const values = (names) => Object.fromEntries(names.map((name) => [name, read(name)]));

  function send(event) {
    event.preventDefault();
    const names = shown.map(([name]) => name);
    const edited = names.filter((name) => name in typed && String(typed[name]) !== String(fields[name].value ?? ""));
    if (busy) return;
    attempt(async () => {
      await onSubmit(values(names), values(edited), event.submitter?.value);
      if (!keeps) setTyped({});
    });
  }

  return html`
    <form ref=${element} class="form ${kind}" onSubmit=${send}>
      <div class="fields">
        ${shown.map(([name, field], n) => html`
          <${Field} key=${name} ...${field} first=${first && n === 0} value=${valueOf(name)}
            onValue=${(value) => setTyped((before) => ({ ...before, [name]: value }))} />`)}
      </div>
      ${below}
      <${Refused} why=${refused} />
      <div class="row buttons">
        ${[submit].flat().map((words, n) => html`
          <${Button} type="submit" value=${words} kind=${n || kind ? "" : "primary"} aria-busy=${busy}>${words}<//>`)}
        ${children}
      </div>
    </form>`;
}
