/** Pick a number, say what to measure, and see the curve. */
import "../../charts/charts.css";
import "./sweep.css";
import { useMemo, useRef } from "preact/hooks";
import { useLive } from "../../core/live";
import { Busy, Failure, Notice } from "../../ui/States";
import { useValues } from "../../values/store";
import { Answer } from "./Answer";
import { NumberList } from "./NumberList";
import { numbersOf } from "./numbers";
import { QuestionForm } from "./QuestionForm";
import { chosen, failure, run, wishes } from "./state";
import type { Subjects } from "./types";

export function SweepTab() {
  const values = useValues();
  const path = chosen.value?.path.join(".");
  const listing = useLive<Subjects>("sweep_subjects.listing", { path, players: wishes.value.players }, 500);
  // The form keeps its choices while those for another number, or other players, are on their way.
  const latest = useRef(listing.data);
  const offer = (latest.current = listing.data ?? latest.current);
  const groups = useMemo(() => values.data && numbersOf(values.data), [values.data]);
  if (!chosen.value) {
    if (groups) return <NumberList groups={groups} />;
    return values.failure ? <Failure failure={values.failure} /> : <Busy>Reading the values</Busy>;
  }
  const number =
    groups?.flatMap(([, each]) => each).find((each) => each.path.join(".") === path) ?? chosen.value;
  const trouble = failure.value ?? listing.failure;
  return (
    <>
      <QuestionForm number={number} offer={offer} />
      {trouble && <Failure failure={trouble} />}
      {offer?.subjects.length === 0 && (
        <Notice>
          There is nothing to measure yet. Give the game a phase named <code>game</code>, or put a scenario
          with a <code>measure</code> into its <code>odds</code> folder.
        </Notice>
      )}
      {run.value ? (
        <Answer
          run={run.value}
          now={number.now}
          isOutdated={Boolean(run.value.rules && listing.data && listing.data.rules !== run.value.rules)}
        />
      ) : (
        <p class="sweep-hint">
          Type a target, such as 60, to find the value that meets it. Without one you get the whole curve.
          Your rules stay as they are until you choose a value.
        </p>
      )}
    </>
  );
}
