// Light or dark: the system's choice until the user makes one.
import { Button, html, useState } from "./ui.js";

const root = document.documentElement;
if (localStorage.theme) root.dataset.theme = localStorage.theme;

const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);

export function ThemeButton({ worded }) {
  const [dark, setDark] = useState(isDark);
  const label = dark ? "Light theme" : "Dark theme";
  function flip() {
    localStorage.theme = root.dataset.theme = isDark() ? "light" : "dark";
    setDark(isDark());
  }
  return html`<${Button} kind="quiet" icon=${dark ? "sun" : "moon"} label=${label} onClick=${flip}>${worded && label}<//>`;
}
