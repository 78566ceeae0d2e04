/** Light or dark: as the computer is set, until the user chooses. */
import { effect, signal } from "@preact/signals";
import { stored } from "./storage";

const system = matchMedia("(prefers-color-scheme: dark)");
const chosen = () => stored.get("theme") ?? (system.matches ? "dark" : "light");

export const isDark = signal(chosen() === "dark");
system.addEventListener("change", () => (isDark.value = chosen() === "dark"));
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

export function switchTheme(): void {
  isDark.value = !isDark.value;
  stored.set("theme", isDark.value ? "dark" : "light");
}
