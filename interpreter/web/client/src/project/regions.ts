/** F6 moves between the parts of the workbench, since Tab has a long way through lists and transcripts. */

const REGIONS = ".top-bar, .workbench > nav, .workbench main, .dock, .workbench > aside";
const MAIN_CONTROL = '.cm-content, [role="grid"] [tabindex="0"], [role="tab"][tabindex="0"]';

export function nextRegionOnShortcut(event: KeyboardEvent): void {
  if (event.key !== "F6" || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  const regions = [...document.querySelectorAll<HTMLElement>(REGIONS)];
  if (event.shiftKey) regions.reverse();
  const at = regions.findIndex((each) => each.contains(document.activeElement));
  const controls = [...regions.slice(at + 1), ...regions.slice(0, at + 1)].map(
    (each) =>
      each.querySelector<HTMLElement>(MAIN_CONTROL) ??
      each.querySelector<HTMLElement>("a, :is(button, input, select):enabled"),
  );
  controls.find(Boolean)?.focus();
}
