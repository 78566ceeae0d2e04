/** The drawer under the middle of the workbench. */
import { signal } from "@preact/signals";
import { projectId } from "../core/route";
import { ScenarioResults, ScenarioTally } from "../scenarios/ScenarioResults";
import { Button } from "../ui/Button";
import { Splitter } from "../ui/Splitter";
import { Tabs } from "../ui/Tabs";
import { Mistakes, MistakesTitle } from "./Mistakes";

/** Null while the drawer is shut. */
export const dockTab = signal<"mistakes" | "scenarios" | null>(null);
projectId.subscribe(() => (dockTab.value = null));

export function Dock() {
  const tab = dockTab.value;
  return (
    <section class="dock" aria-label="Mistakes and scenario results">
      {tab && (
        <Splitter
          label="Height of the results"
          variable="--dock-height"
          edge="top"
          usual={300}
          least={120}
          most={700}
        />
      )}
      <header>
        <Tabs
          label="Results"
          panel="dock-panel"
          look="underlined"
          tabs={[
            { id: "mistakes", title: <MistakesTitle /> },
            { id: "scenarios", title: <ScenarioTally /> },
          ]}
          chosen={tab}
          onChoose={(id) => (dockTab.value = id)}
        />
        <Button
          look="quiet"
          small
          icon={tab ? "down" : "up"}
          label={tab ? "Hide the results" : "Show the results"}
          onClick={() => (dockTab.value = tab ? null : "mistakes")}
        />
      </header>
      <div
        id="dock-panel"
        class="dock-panel"
        role="tabpanel"
        aria-labelledby={tab ? `dock-panel-${tab}` : undefined}
        hidden={!tab}
      >
        {tab === "mistakes" && <Mistakes />}
        {tab === "scenarios" && <ScenarioResults />}
      </div>
    </section>
  );
}
