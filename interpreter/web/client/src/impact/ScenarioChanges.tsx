import { fileName } from "../core/documents";
import { go, href, route } from "../core/route";
import { classes, counted } from "../core/words";
import { dockTab } from "../project/Dock";
import { Prose } from "../ui/Prose";
import { progress, scenarios, stage } from "./comparison";
import { FirstFew, Section } from "./Section";
import type { ScenarioChange } from "./types";

export function ScenarioChanges() {
  const { played, scenariosDone, setAside } = progress.value;
  // A script that is out of step with the dice says less about a change than another result does.
  const changed = scenarios.value.toSorted((one, other) => Number(one.outOfStep) - Number(other.outOfStep));
  const total = counted(played, "scenario");
  const tally = scenariosDone
    ? changed.length > 0 &&
      `${changed.length} of ${played} ${changed.length === 1 ? "turns" : "turn"} out differently`
    : played > 0 && `${played} played`;
  return (
    <Section title="Scenarios" tally={tally}>
      {changed.length > 0 ? (
        <FirstFew
          few={3}
          items={changed.map((each) => (
            <Changed key={each.id} change={each} />
          ))}
        />
      ) : (
        <p class={classes("soft", stage.value === "waiting" && "stale")}>
          {!scenariosDone
            ? "None has turned out differently so far."
            : played === 0
              ? "There are no scenarios to play yet."
              : `${played === 1 ? "The one scenario turns" : `All ${total} turn`} out as before.`}
        </p>
      )}
      {setAside > 0 && (
        <p class="small-print">Set aside, as not written for these rules: {counted(setAside, "scenario")}.</p>
      )}
    </Section>
  );
}

export function UnreadableFiles() {
  const files = progress.value.unreadable;
  if (!files.length) return null;
  return (
    <p class="small-print">
      Not all of {files.map(fileName).join(", ")} could be played, because of a mistake there.
    </p>
  );
}

function Changed({ change }: { change: ScenarioChange }) {
  const to = { ...route.value, tab: "scenarios", scenario: change.id };
  const { before, after, outOfStep } = change;
  const reason = !after
    ? "Passes now, and did not before."
    : outOfStep
      ? `Needs other dice, cards or answers now. ${after}`
      : `${before ? "Fails in another way. " : ""}${after}`;
  return (
    <li class={classes("scenario-change", change.stale && "stale")}>
      <a
        href={href(to)}
        onClick={(event) => {
          if (event.ctrlKey || event.metaKey) return;
          event.preventDefault();
          go(to);
          dockTab.value = "scenarios";
        }}
      >
        <b>{change.title}</b>
        <span>
          <Prose text={reason} />
        </span>
      </a>
    </li>
  );
}
