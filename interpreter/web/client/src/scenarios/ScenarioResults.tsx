/** The scenarios' part of the drawer: the tally in its tab, and the chosen scenario or a summary. */
import "./scenarios.css";
import { useEffect } from "preact/hooks";
import { route } from "../core/route";
import { classes, counted } from "../core/words";
import { dockTab } from "../project/Dock";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { Busy, Empty, Spinner } from "../ui/States";
import { NewScenarioButton } from "./links";
import { followScenarios, groups, runFailure, running, scenarios } from "./results";
import { Transcript } from "./Transcript";

/** It is always shown, so it also keeps the results coming. */
export function ScenarioTally() {
  const chosen = route.value.scenario;
  useEffect(followScenarios, []);
  useEffect(() => {
    if (chosen) dockTab.value = "scenarios";
  }, [chosen]);
  const { passed, failing, changed } = groups.value;
  const judged = passed.length + failing.length + changed.length;
  return (
    <span class={classes("scenario-tally", (running.value || runFailure.value) && "outdated")}>
      {!judged && (scenarios.value?.length === 0 ? "No scenarios" : "Scenarios")}
      {judged > 0 && (
        <span class="tally check">
          <Icon name="check" />
          {counted(passed.length, "scenario passes", "scenarios pass")}
        </span>
      )}
      {failing.length > 0 && (
        <span class="tally error">
          <Icon name="error" />
          {counted(failing.length, "fails", "fail")}
        </span>
      )}
      {changed.length > 0 && (
        <span class="tally warning">
          <Icon name="flask" />
          {changed.length} changed
        </span>
      )}
      {running.value ? (
        <Spinner label="Being played" />
      ) : (
        runFailure.value && <span class="badge">out of date</span>
      )}
    </span>
  );
}

export function ScenarioResults() {
  const { failing, changed, passed } = groups.value;
  const shown = route.value.scenario ?? (failing[0] ?? changed[0] ?? passed[0])?.id;
  if (shown) return <Transcript id={shown} />;
  if (running.value) return <Busy>Playing the scenarios</Busy>;
  if (runFailure.value)
    return (
      <Empty icon="warning" title="The scenarios cannot be played">
        <p>
          <Prose text={runFailure.value.message} />
        </p>
      </Empty>
    );
  return (
    <Empty icon="play" title="No scenario to show">
      <p>Pick who is there and what they do. It is played again after every edit.</p>
      <NewScenarioButton look="primary" />
    </Empty>
  );
}
