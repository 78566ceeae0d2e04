/** The ways to the pages about scenarios. */
import { go, href, route, within } from "../core/route";
import { dockTab } from "../project/Dock";
import { Button } from "../ui/Button";
import { type Coverage, coverage } from "./coverage";

export function beginDraft(page: "new-scenario" | "new-question"): void {
  dockTab.value = null;
  go(within({ tab: "scenarios", page, scenario: undefined }));
}

export function NewScenarioButton({ look }: { look?: "primary" }) {
  return (
    <Button look={look} icon="add" onClick={() => beginDraft("new-scenario")}>
      New scenario
    </Button>
  );
}

/** Rounded down, so that 100% means all. */
export function percentReached({ covered, total }: Coverage): number {
  return total ? Math.floor((100 * covered) / total) : 100;
}

export function CoverageBar({ of }: { of: Coverage | null }) {
  return (
    <span class="coverage-bar">
      <span style={{ width: `${of ? percentReached(of) : 0}%` }} />
    </span>
  );
}

export function CoverageLink() {
  const found = coverage.value;
  return (
    <a
      class="list-item"
      href={href(within({ page: "coverage" }))}
      aria-current={route.value.page === "coverage"}
    >
      <span class="name">Rules reached</span>
      <CoverageBar of={found} />
      <span class="count">{found ? `${percentReached(found)}%` : "–"}</span>
    </a>
  );
}
