/** What the open project's changes do. */
import "./impact.css";
import { useEffect } from "preact/hooks";
import { online } from "../core/connection";
import { isOnEarlierRelease, project } from "../core/project";
import { classes } from "../core/words";
import { dockTab } from "../project/Dock";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Busy, Failure, Notice } from "../ui/States";
import { tellFailure } from "../ui/Toasts";
import { baseline, takeBaseline } from "./baseline";
import { failure, followImpact, gamesState, hasGames, rules, stage } from "./comparison";
import { Headline } from "./Headline";
import { OddsChanges } from "./OddsChanges";
import { RuleChanges } from "./RuleChanges";
import { ScenarioChanges, UnreadableFiles } from "./ScenarioChanges";
import { WholeGames } from "./WholeGames";

export function ImpactPanel() {
  useEffect(followImpact, []);
  const changes = rules.value;
  const compared = Boolean(changes?.length);
  const isHalted = stage.value === "mistake" || stage.value === "failed";
  return (
    <div class="impact">
      <header>
        <h2>What changed</h2>
        <Status />
        <Before compared={compared} />
      </header>
      <div class={classes("impact-results", isHalted && "halted")}>
        {changes ? (
          <>
            {compared ? <Headline /> : <NothingYet />}
            {compared && <RuleChanges rules={changes} />}
            {compared && <ScenarioChanges />}
            <OddsChanges compared={compared} />
            <UnreadableFiles />
            {hasGames.value && <WholeGames compared={compared} />}
          </>
        ) : (
          !isHalted && <Busy>Reading the rules</Busy>
        )}
      </div>
      {stage.value === "mistake" && (
        <Notice
          tone="warning"
          actions={
            <Button small onClick={() => (dockTab.value = "mistakes")}>
              Show it
            </Button>
          }
        >
          The rules have a mistake. Mend it to see new results.
        </Notice>
      )}
      {stage.value === "failed" && failure.value && <Failure failure={failure.value} />}
    </div>
  );
}

function Status() {
  const now = online.value === false ? "failed" : stage.value;
  const isPlaying = now !== "failed" && gamesState.value === "playing";
  const words = {
    waiting: "Updating",
    working: "Updating",
    done: isPlaying ? "Playing games" : "Up to date",
    mistake: "Out of date",
    failed: "Out of date",
  }[now];
  const isBusy = isPlaying || now === "waiting" || now === "working";
  return (
    <p class="impact-status" role="status">
      {isBusy ? <span class="spinner" /> : <Icon name={now === "done" ? "check" : "warning"} />}
      {words}
    </p>
  );
}

function Before({ compared }: { compared: boolean }) {
  const [open, since] = [project.value, baseline.value?.time];
  if (!since) {
    const words = open?.base
      ? `Compared with ${isOnEarlierRelease.value ? "an earlier release of " : ""}${open.base.name}`
      : open?.own
        ? "Since you opened this game"
        : "The game as it comes";
    return <p class="impact-before">{words}</p>;
  }
  return (
    <p class="impact-before">
      Since {new Date(since).toLocaleTimeString([], { timeStyle: "short" })}
      {(compared || stage.value === "failed") && (
        <button
          type="button"
          class="more"
          disabled={stage.value === "mistake"}
          onClick={() => void takeBaseline().catch(tellFailure)}
        >
          Compare from now on
        </button>
      )}
    </p>
  );
}

function NothingYet() {
  return (
    <section class="headline plain">
      <h3>Nothing has changed yet</h3>
      <p>
        Change a value or a rule, and you see here which scenarios turn out differently, and how the odds and
        win rates moved.
      </p>
    </section>
  );
}
