/** The first step: which number of the book. */
import { useEffect, useRef, useState } from "preact/hooks";
import { decimal } from "../../charts/figures";
import { counted } from "../../core/words";
import { Search } from "../../ui/Search";
import { Empty } from "../../ui/States";
import type { BookNumber } from "./numbers";
import { choose } from "./state";

const MOST_IN_GROUP = 60;

export function NumberList({ groups }: { groups: [string, BookNumber[]][] }) {
  const [query, setQuery] = useState("");
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // The arrow keys must stay with the page's tabs.
    if (document.activeElement?.role !== "tab") form.current?.querySelector("input")?.focus();
  }, []);
  const words = query.toLowerCase().split(/\s+/);
  const fits = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const matching = (textOf: (each: BookNumber) => string) =>
    groups
      .map(([title, numbers]) => ({
        title,
        numbers: numbers.filter((each) => fits(`${title} ${textOf(each)}`)),
      }))
      .filter(({ numbers }) => numbers.length);
  const byName = matching((each) => `${each.title} ${each.path.join(".")}`);
  const found = byName.length ? byName : matching((each) => `${each.title} ${each.text}`);
  if (groups.every(([, numbers]) => !numbers.length)) {
    return (
      <Empty icon="sliders" title="This game has no numbers to tune">
        <p>Give it a setting or a catalog, and its numbers are listed here.</p>
      </Empty>
    );
  }
  function chooseFirst(event: SubmitEvent) {
    event.preventDefault();
    if (query.trim()) choose(found[0]?.numbers[0] ?? null);
  }
  return (
    <>
      <form ref={form} class="sweep-intro" onSubmit={chooseFirst}>
        <div>
          <h3>Which number do you want to try out?</h3>
          <p class="soft">See what each value does, or find the one that meets a target.</p>
        </div>
        <Search label="Find a number" value={query} onInput={setQuery} />
      </form>
      {found.map(({ title, numbers }) => (
        <section key={title} class="sweep-numbers" aria-label={title}>
          <h4 class="eyebrow">{title}</h4>
          <ul>
            {numbers.slice(0, MOST_IN_GROUP).map((each) => (
              <li key={each.path.join(".")}>
                <button type="button" class="list-item" title={each.text} onClick={() => choose(each)}>
                  <span class="name">{each.title}</span>
                  <span class="badge">{decimal(each.now)}</span>
                </button>
              </li>
            ))}
          </ul>
          {numbers.length > MOST_IN_GROUP && (
            <p class="faint">Search to find {counted(numbers.length - MOST_IN_GROUP, "other")}.</p>
          )}
        </section>
      ))}
      {!found.length && <Empty icon="search" title="No number has that in its name" />}
    </>
  );
}
