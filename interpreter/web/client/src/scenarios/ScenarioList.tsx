/** The list on the left: what needs a look, and then all scenarios by file. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { fileName, fileTitle } from "../core/documents";
import { project } from "../core/project";
import { route } from "../core/route";
import { Icon } from "../ui/Icon";
import { Search } from "../ui/Search";
import { Busy } from "../ui/States";
import { CoverageLink, NewScenarioButton } from "./links";
import { groups, type Listed, runFailure, scenarios } from "./results";
import { ScenarioLink } from "./ScenarioLink";

// With more scenarios than this, files begin folded.
const MOST_UNFOLDED = 20;

export function ScenarioList() {
  const [search, setSearch] = useState("");
  const all = scenarios.value;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const found = (list: Listed[]) =>
    list.filter((each) =>
      words.every((word) => `${each.title} ${fileName(each.file)}`.toLowerCase().includes(word)),
    );
  const { failing, changed, setAside } = groups.value;
  const judged = found(all ?? []).filter((each) => !setAside.includes(each));
  const base = project.value?.base?.name;
  const unfolded = words.length > 0 || judged.length <= MOST_UNFOLDED;
  return (
    <div class="scenario-list">
      <NewScenarioButton />
      {!all &&
        (runFailure.value ? (
          <p class="list-note">Scenarios are played once the rules have no mistake.</p>
        ) : (
          <Busy>Looking for scenarios</Busy>
        ))}
      {all?.length === 0 && (
        <p class="list-note">
          A scenario is a short example of play. It is played again after every edit, and tells you if it
          turns out differently.
        </p>
      )}
      {!!all?.length && <Search label="Find a scenario" value={search} onInput={setSearch} />}
      <CoverageLink />
      {words.length > 0 && !found(all ?? []).length && (
        <p class="list-note">No scenario has that in its name.</p>
      )}
      <Flagged title="Failing" list={found(failing)} />
      <Flagged title="Changed by this house rule" list={found(changed)} />
      <Files
        title={base ? "Its own" : "All scenarios"}
        list={judged.filter((each) => !each.inherited)}
        unfolded={unfolded || !!base}
      />
      <Files
        title={`From ${base ?? "the game"}`}
        list={judged.filter((each) => each.inherited)}
        unfolded={unfolded}
      />
      {found(setAside).length > 0 && (
        <Fold title="Set aside" list={found(setAside)} open={false}>
          <p class="list-note">They use something that this house rule has replaced or taken out.</p>
        </Fold>
      )}
    </div>
  );
}

function Links({ list }: { list: Listed[] }) {
  return (
    <ul>
      {list.map((each) => (
        <li key={each.id}>
          <ScenarioLink scenario={each} />
        </li>
      ))}
    </ul>
  );
}

function Flagged({ title, list }: { title: string; list: Listed[] }) {
  if (!list.length) return null;
  return (
    <section aria-label={title}>
      <h3 class="eyebrow">
        {title}&nbsp;·&nbsp;{list.length}
      </h3>
      <Links list={list} />
    </section>
  );
}

function Files({ title, list, unfolded }: { title: string; list: Listed[]; unfolded: boolean }) {
  if (!list.length) return null;
  return (
    <section aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      {[...new Set(list.map((each) => each.file))].map((file) => {
        const inside = list.filter((each) => each.file === file);
        const holdsChosen = inside.some(
          (each) => each.id === route.value.scenario && groups.value.passed.includes(each),
        );
        return <Fold key={file} title={fileTitle(file)} list={inside} open={unfolded || holdsChosen} />;
      })}
    </section>
  );
}

/** It is `open` or not until the user says otherwise. */
function Fold({
  title,
  list,
  open,
  children,
}: {
  title: string;
  list: Listed[];
  open: boolean;
  children?: ComponentChildren;
}) {
  const [wish, setWish] = useState<boolean | null>(null);
  const shown = wish ?? open;
  return (
    <div class="scenario-fold">
      <button type="button" class="list-item" aria-expanded={shown} onClick={() => setWish(!shown)}>
        <Icon name={shown ? "down" : "right"} />
        <span class="name">{title}</span>
        <span class="count">{list.length}</span>
      </button>
      {shown && children}
      {shown && <Links list={list} />}
    </div>
  );
}
