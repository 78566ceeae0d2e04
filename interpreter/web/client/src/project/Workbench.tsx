/** The screen of one project: what it holds on the left, the work in the middle, its effect on the right. */
import "./project.css";
import { useEffect } from "preact/hooks";
import { redo, undo } from "../core/changes";
import { check, followProject, isOnEarlierRelease, project } from "../core/project";
import { go, route } from "../core/route";
import { Editor } from "../editor/Editor";
import { RulesList } from "../editor/RulesList";
import { ImpactPanel } from "../impact/ImpactPanel";
import { ScenarioList } from "../scenarios/ScenarioList";
import { TablePage } from "../table/host/HostTable";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Splitter } from "../ui/Splitter";
import { Busy, Empty, Notice } from "../ui/States";
import { Tabs } from "../ui/Tabs";
import { tellFailure } from "../ui/Toasts";
import { ValuesList } from "../values/ValuesList";
import { ValuesView } from "../values/ValuesView";
import { Dock, dockTab } from "./Dock";
import { PAGES } from "./pages";
import { nextRegionOnShortcut } from "./regions";
import { TopBar } from "./TopBar";

const LISTS = [
  { id: "values", title: "Values", icon: "sliders", List: ValuesList },
  { id: "rules", title: "Rules", icon: "book", List: RulesList },
  { id: "scenarios", title: "Scenarios", icon: "play", List: ScenarioList },
] as const;

/** Where text is typed, these keys belong to that text, and at the table to the game. */
function undoOnShortcut(event: KeyboardEvent) {
  const typing = (event.target as Element).closest("input, textarea, [contenteditable], dialog");
  const key =
    (event.ctrlKey || event.metaKey) && !typing && route.peek().page !== "table" && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo() : undo()).catch(tellFailure);
}

export function Workbench() {
  const name = project.value?.name;
  const isAtTable = route.value.page === "table";
  useEffect(() => {
    const stop = followProject();
    addEventListener("keydown", undoOnShortcut);
    addEventListener("keydown", nextRegionOnShortcut);
    return () => {
      stop();
      removeEventListener("keydown", undoOnShortcut);
      removeEventListener("keydown", nextRegionOnShortcut);
    };
  }, []);
  useEffect(() => {
    if (!isAtTable) document.title = name ? `${name} · Rulebrew` : "Rulebrew";
  }, [name, isAtTable]);
  const { data, failure } = check.value;
  if (isAtTable) return <TablePage />;
  return (
    <>
      <TopBar />
      {data ? (
        <div class="workbench">
          <Sidebar />
          <div class="middle">
            {isOnEarlierRelease.value && <EarlierRelease />}
            <main>
              <Middle />
            </main>
            <Dock />
          </div>
          <aside aria-label="What changed">
            <Splitter
              label="Width of what changed"
              variable="--impact-width"
              edge="left"
              usual={380}
              least={300}
              most={760}
            />
            <ImpactPanel />
          </aside>
        </div>
      ) : failure ? (
        <Empty icon="warning" title="This cannot be opened">
          <p>
            <Prose text={failure.message} />
          </p>
          <Button onClick={() => go({})}>Back to all games</Button>
        </Empty>
      ) : (
        <Busy>Reading the rules</Busy>
      )}
    </>
  );
}

function EarlierRelease() {
  return (
    <Notice
      tone="warning"
      actions={
        <Button small onClick={() => (dockTab.value = "mistakes")}>
          See why
        </Button>
      }
    >
      This house rule fits only an earlier release of the game. The rules and values that came later are not
      played.
    </Notice>
  );
}

function Middle() {
  const { page, file } = route.value;
  const Page = page && Object.hasOwn(PAGES, page) ? PAGES[page] : undefined;
  return Page ? <Page /> : file ? <Editor file={file} /> : <ValuesView />;
}

function Sidebar() {
  const { id, List } = LISTS.find((each) => each.id === route.value.tab) ?? LISTS[0];
  const tabs = LISTS.map(({ id, title, icon }) => ({
    id,
    title: (
      <>
        <Icon name={icon} />
        {title}
      </>
    ),
  }));
  return (
    <nav aria-labelledby="parts-heading">
      <h2 id="parts-heading" class="unseen">
        Parts of the game
      </h2>
      <Tabs
        label="Parts"
        panel="parts"
        look="segments"
        tabs={tabs}
        chosen={id}
        onChoose={(tab) => go({ ...route.value, tab }, { replace: true })}
      />
      <div id="parts" class="parts" role="tabpanel" aria-labelledby={`parts-${id}`}>
        <List />
      </div>
      <Splitter
        label="Width of the list"
        variable="--list-width"
        edge="right"
        usual={276}
        least={220}
        most={480}
      />
    </nav>
  );
}
