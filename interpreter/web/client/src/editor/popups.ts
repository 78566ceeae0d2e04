import { render, type VNode } from "preact";

const made = new Set<HTMLElement>();

/** An element for one of the editor's popups. The editor does not say when it drops one, so the next one tidies up. */
export function popup(content: VNode): HTMLElement {
  const element = document.createElement("div");
  element.className = "popup";
  render(content, element);
  setTimeout(() => {
    for (const each of made) if (!each.isConnected && made.delete(each)) render(null, each);
    made.add(element);
  });
  return element;
}
