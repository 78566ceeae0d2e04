import { fileName } from "../core/documents";
import { href, route } from "../core/route";
import { classes } from "../core/words";
import { dockTab } from "../project/Dock";
import { Icon, type IconName } from "../ui/Icon";
import { fresh, type Listed, type Status, statuses } from "./results";

export const STATUSES: Record<Status, { icon: IconName; words: string; tone: string }> = {
  passed: { icon: "check", words: "Passes", tone: "good" },
  failed: { icon: "error", words: "Fails", tone: "bad" },
  changed: { icon: "flask", words: "Changed", tone: "warning" },
  broken: { icon: "warning", words: "Has a mistake", tone: "bad" },
  aside: { icon: "info", words: "Set aside", tone: "" },
};

/** Chooses a scenario, and leaves the middle as it is. */
export function ScenarioLink({ scenario: { id, title, file } }: { scenario: Listed }) {
  const status = statuses.value[id];
  const look = status && STATUSES[status];
  return (
    <a
      class={classes("list-item scenario-link", look?.tone, !fresh.value.has(id) && "outdated")}
      href={href({ ...route.value, scenario: id })}
      aria-current={route.value.scenario === id}
      onClick={() => (dockTab.value = "scenarios")}
    >
      <Icon name={look?.icon ?? "play"} />
      <span class="unseen">{look?.words ?? "Not played yet"}: </span>
      <span>{title || fileName(file)}</span>
    </a>
  );
}
