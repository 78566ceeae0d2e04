/** The second step: the range, what to measure, and the target. */
import { useEffect, useRef } from "preact/hooks";
import { decimal } from "../../charts/figures";
import { BOTS } from "../../impact/WholeGames";
import { Button } from "../../ui/Button";
import { Options } from "../../ui/Options";
import type { BookNumber, Range } from "./numbers";
import { choose, run, start, stop, wish, wishes } from "./state";
import type { Subjects } from "./types";
import { gaugeTitle } from "./wording";

const EFFORTS = { 400: "Few", 2000: "Usual", 10000: "Many" };
const MOST_PLAYERS_OFFERED = 20;

function RangeField({ label, part }: { label: string; part: keyof Range }) {
  return (
    <label class="field narrow">
      <span>{label}</span>
      <input
        class="input"
        type="number"
        step="any"
        min={part === "step" ? 0.000001 : undefined}
        required
        value={wishes.value[part]}
        onInput={(event) => wish({ [part]: event.currentTarget.value })}
      />
    </label>
  );
}

interface ChoiceProps {
  label: string;
  value: string | number;
  options: [string, string][];
  onChoose: (value: string) => void;
}

function Choice({ label, value, options, onChoose }: ChoiceProps) {
  return (
    <label>
      {label}
      <select class="input" value={String(value)} onChange={(event) => onChoose(event.currentTarget.value)}>
        <Options pairs={options} />
      </select>
    </label>
  );
}

export function QuestionForm({ number, offer }: { number: BookNumber; offer: Subjects | null }) {
  const { measure, target, bot, players, games } = wishes.value;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (document.activeElement === document.body && heading.current?.focus()), []);
  const subjects = offer?.subjects ?? [];
  const subject = subjects.find((each) => each.id === measure?.[0]) ?? subjects[0];
  const gauge = subject?.gauges.find((each) => each.key === measure?.[1]) ?? subject?.gauges[0];
  const [least, most] = offer?.players ?? [1, 1];
  const counts = Array.from(
    { length: Math.min(most - least + 1, MOST_PLAYERS_OFFERED) },
    (_, at) => least + at,
  );
  const isRunning = run.value?.state === "running";

  function chooseMeasure(value: string) {
    const [id, key] = JSON.parse(value) as [string, string];
    const next = subjects.find((each) => each.id === id)?.gauges.find((each) => each.key === key);
    wish({ measure: [id, key], target: next?.isChance && gauge?.isChance ? target : "" });
  }
  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (subject && gauge) start(number, subject, gauge);
  }

  return (
    <form class="sweep-form" aria-label="The question" onSubmit={submit}>
      <header>
        <div>
          <h3 ref={heading} tabIndex={-1}>
            {number.title} <span class="badge">now {decimal(number.now, 6)}</span>
          </h3>
          {number.text && <p class="soft">{number.text}</p>}
        </div>
        <Button look="quiet" small icon="search" onClick={() => choose(null)}>
          Another number
        </Button>
      </header>
      <div class="fields">
        <RangeField label="From" part="from" />
        <RangeField label="To" part="to" />
        <RangeField label="Step" part="step" />
        <label class="field wide">
          <span>Measure</span>
          <select
            class="input"
            disabled={!gauge}
            value={JSON.stringify([subject?.id, gauge?.key])}
            onChange={(event) => chooseMeasure(event.currentTarget.value)}
          >
            {subjects.map(({ id, title, gauges }) => (
              <optgroup key={id} label={title}>
                {gauges.map((each) => (
                  <option key={each.key} value={JSON.stringify([id, each.key])}>
                    {gaugeTitle(each)}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
        <label class="field target">
          <span>Target{gauge?.isChance === false ? "" : " in %"}</span>
          <input
            class="input"
            type="number"
            step="any"
            min={gauge?.isChance ? 0 : undefined}
            max={gauge?.isChance ? 100 : undefined}
            placeholder="none"
            value={target}
            onInput={(event) => wish({ target: event.currentTarget.value })}
          />
        </label>
      </div>
      <footer>
        <div class="method">
          {subject?.id ? (
            <p>In “{subject.title}”, with exact odds where they can be had.</p>
          ) : (
            <>
              <Choice
                label="Bots"
                value={bot}
                options={Object.entries(BOTS)}
                onChoose={(bot) => wish({ bot })}
              />
              {most > least && (
                <Choice
                  label="Players"
                  value={players ?? least}
                  options={counts.map((each) => [String(each), String(each)])}
                  onChoose={(count) => wish({ players: Number(count) })}
                />
              )}
              <Choice
                label="Games"
                value={games}
                options={Object.entries(EFFORTS)}
                onChoose={(count) => wish({ games: Number(count) })}
              />
            </>
          )}
        </div>
        <Button
          look={run.value ? undefined : "primary"}
          type={isRunning ? "button" : "submit"}
          icon={isRunning ? "stop" : "play"}
          disabled={!gauge && !isRunning}
          onClick={isRunning ? (event) => (event.preventDefault(), stop()) : undefined}
        >
          {isRunning ? "Stop" : target ? "Find the value" : "Draw the curve"}
        </Button>
      </footer>
    </form>
  );
}
