/** One scenario told step by step, with what went wrong where it did. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { applyFix } from "../core/changes";
import { useLive } from "../core/live";
import type { Diagnostic, Place } from "../core/types";
import { classes } from "../core/words";
import { Story } from "../story/Story";
import type { StoryLine } from "../story/types";
import { ScenarioOnTable } from "../table/host/PlayButtons";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { PlaceLink } from "../ui/PlaceLink";
import { Prose } from "../ui/Prose";
import { Busy, Empty, Notice } from "../ui/States";
import { tellFailure } from "../ui/Toasts";
import type { Status } from "./results";
import { STATUSES } from "./ScenarioLink";

interface Failure {
  mistake: Diagnostic;
  expected: string[];
  actual: string[];
  workings: StoryLine[];
}

interface Told {
  id: string;
  title: string;
  text: string;
  place: Place | null;
  status: Status;
  /** For one that is set aside, the name that is gone. */
  uses: string;
  steps: { number: number; place: Place; passed: boolean; lines: StoryLine[]; explained: StoryLine[] }[];
  failures: Failure[];
}

const explained = signal(false);

export function Transcript({ id }: { id: string }) {
  const { data, busy, failure } = useLive<Told | null>("scenarios.story", { scenario: id });
  const view = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const panel = view.current?.parentElement;
    // A scenario ends at the step that fails.
    panel?.scrollTo(0, data?.failures.length ? panel.scrollHeight : 0);
  }, [data?.id, data?.status, data?.status !== "passed" && explained.value]);
  if (!data && busy) return <Busy>Playing the scenario</Busy>;
  if (!data)
    return (
      <Empty
        icon="search"
        title={failure ? "This scenario cannot be played" : "This scenario is no longer there"}
      >
        <p>
          <Prose text={failure?.message ?? "It may have another name now. Choose one from the list."} />
        </p>
      </Empty>
    );
  const { icon, words, tone } = STATUSES[data.status];
  const outdated = busy || failure !== null;
  const steps = data.steps.filter((step) => step.number || step.lines.length || !step.passed);
  const failures = data.failures.map((each, at) => (
    <Difference key={at} failure={each} byHouseRule={data.status === "changed"} outdated={outdated} />
  ));
  return (
    <article ref={view} class="transcript" aria-label="Transcript" aria-busy={busy}>
      <header>
        <span class={classes("badge", !failure && tone)}>
          <Icon name={failure ? "warning" : icon} />
          {failure ? "Out of date" : words}
        </span>
        <h3>
          {data.place ? <PlaceLink place={data.place}>{data.title}</PlaceLink> : "This file cannot be read"}
        </h3>
        {steps.length > 0 && (
          <label class="tick" title="Show where each number came from">
            <input
              type="checkbox"
              checked={explained.value}
              onChange={(event) => (explained.value = event.currentTarget.checked)}
            />
            Workings
          </label>
        )}
        {steps.length > 0 && (
          <ScenarioOnTable file={id.slice(0, id.indexOf("#"))} title={id.slice(id.indexOf("#") + 1)} />
        )}
      </header>
      <div class={classes("transcript-body", outdated && "outdated")}>
        {data.text && <p class="soft">{data.text}</p>}
        {data.status === "aside" && (
          <Notice>
            <Prose
              text={`It uses \`${data.uses}\`, which this house rule has replaced or taken out. That is no mistake.`}
            />
          </Notice>
        )}
        <ol class="steps">
          {steps.map((step) => (
            <li key={step.number} class={classes(!step.passed && tone)}>
              <span class="step-number">
                <PlaceLink place={step.place}>
                  <span class="unseen">Step </span>
                  {step.number || <Icon name="play" />}
                  {!step.number && <span class="unseen">at the start</span>}
                </PlaceLink>
              </span>
              <div>
                <Story lines={explained.value ? step.explained : step.lines} linked />
                {!step.passed && failures}
              </div>
            </li>
          ))}
        </ol>
        {!steps.length && failures}
      </div>
    </article>
  );
}

function Difference({
  failure,
  byHouseRule,
  outdated,
}: {
  failure: Failure;
  byHouseRule: boolean;
  outdated: boolean;
}) {
  const { mistake, expected, actual, workings } = failure;
  return (
    <section
      class={classes("difference", byHouseRule ? "warning" : "bad")}
      aria-label="What turned out differently"
    >
      <header>
        <b>{byHouseRule ? "This house rule changes the result." : <Prose text={mistake.message} />}</b>
        <PlaceLink place={mistake.place} />
      </header>
      {byHouseRule && !expected.length && (
        <p>
          <Prose text={mistake.message} />
        </p>
      )}
      {expected.length > 0 && (
        <dl>
          <div>
            <dt class="eyebrow">{byHouseRule ? "Without the rule" : "Expected"}</dt>
            <dd>{expected.join("\n")}</dd>
          </div>
          <div>
            <dt class="eyebrow">{byHouseRule ? "With the rule" : "Actual"}</dt>
            <dd>{actual.join("\n")}</dd>
          </div>
        </dl>
      )}
      {explained.value && workings.length > 0 && <Story lines={workings} linked />}
      {mistake.notes.map(({ text, place }, at) => (
        <p key={at} class="soft">
          <Prose text={text} />: <PlaceLink place={place} />
        </p>
      ))}
      {(byHouseRule || mistake.remedy) && (
        <p class="soft">
          <Prose text={byHouseRule ? "If you meant it to, there is nothing to mend." : mistake.remedy} />
        </p>
      )}
      <div class="actions">
        {mistake.fixes.map((fix) => (
          <Button
            key={fix.title}
            small
            icon="wand"
            disabled={outdated}
            onClick={() => void applyFix(fix).catch(tellFailure)}
          >
            <Prose text={fix.title} />
          </Button>
        ))}
        {expected.length > 0 && (
          <Button small look="quiet" icon="search" onClick={() => (explained.value = !explained.value)}>
            {explained.value ? "Hide the workings" : "Where did the numbers come from?"}
          </Button>
        )}
      </div>
    </section>
  );
}
