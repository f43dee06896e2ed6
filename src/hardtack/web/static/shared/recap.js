// An evening's play in a few paragraphs.
import { html } from "./ui.js";

export const Paragraphs = ({ parts }) =>
  parts.map(([heading, text]) => html`<p class="recap"><b>${heading}.</b> ${text}</p>`);

export const Recap = ({ recap: { title, parts } }) => html`<h3>${title}</h3><${Paragraphs} parts=${parts} />`;
