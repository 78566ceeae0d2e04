/** The second stage: the story so far, what to expect of it, and the next pick. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../core/words";
import { measureName } from "../../impact/wording";
import { Story } from "../../story/Story";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Prose } from "../../ui/Prose";
import { Notice } from "../../ui/States";
import { amend, draft } from "./draft";
import { Picker } from "./Picker";
import type { Replay, Tick } from "./types";

interface Props {
  replay: Replay;
  /** The replay is that of an earlier draft, so nothing may be picked from it. */
  waiting: boolean;
  /** What is ticked is measured, and not expected. */
  isQuestion: boolean;
}

export function Play({ replay, waiting, isQuestion }: Props) {
  const { steps, prompt, used, trouble, text } = replay;
  const { picks } = draft.value;
  const next = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    next.current?.focus({ preventScroll: true });
    next.current?.scrollIntoView({ block: "nearest" });
  }, [used]);
  return (
    <>
      <ol class="steps" aria-label="The story so far">
        {steps
          .filter((step) => step.number || step.lines.length)
          .map(({ number, lines, checks }) => (
            <li key={number}>
              <span class="step-number">{number || <Icon name="play" />}</span>
              <div>
                <Story lines={lines} />
                {!lines.length && <p class="faint under-way">Under way…</p>}
                {!isQuestion && (
                  <Ticks
                    title="Expect"
                    label={`What to expect after ${number ? `step ${number}` : "the start"}`}
                    offered={checks}
                  />
                )}
              </div>
            </li>
          ))}
      </ol>
      {isQuestion && (
        <Ticks
          title="Measure at the end"
          label="What to measure"
          offered={replay.measures.map((each) => ({ ...each, text: measureName(each.text) }))}
        />
      )}
      <section
        ref={next}
        class={classes("next-pick", waiting && "waiting")}
        tabIndex={-1}
        aria-labelledby="next-question"
        aria-busy={waiting}
      >
        <header>
          <h3 id="next-question">{prompt.question}</h3>
          <Button
            small
            look="quiet"
            icon="undo"
            disabled={!used}
            onClick={() => amend({ picks: picks.slice(0, Math.min(used, picks.length) - 1) })}
          >
            Take back
          </Button>
        </header>
        {prompt.how && <p class="soft">{prompt.how}</p>}
        {trouble && (
          <Notice
            tone="warning"
            actions={
              <Button small onClick={() => amend({ picks: picks.slice(0, used) })}>
                Stop here
              </Button>
            }
          >
            <Prose text={trouble} /> Pick again to go on from here.
          </Notice>
        )}
        <Picker
          key={`${used} ${prompt.question}`}
          prompt={prompt}
          onPick={(keys) => waiting || amend({ picks: [...picks.slice(0, used), keys] })}
        />
      </section>
      {text && !isQuestion && (
        <details>
          <summary>As it will be written</summary>
          <pre>{text}</pre>
        </details>
      )}
    </>
  );
}

function Ticks({ title, label, offered }: { title: string; label: string; offered: Tick[] }) {
  const { ticks } = draft.value;
  if (!offered.length) return null;
  return (
    <div class="checks" role="group" aria-label={label}>
      <span class="eyebrow">{title}</span>
      {offered.map(({ key, text, ticked }) => (
        <label key={key} class="tick">
          <input
            type="checkbox"
            checked={ticks[key] ?? ticked}
            onChange={(event) => amend({ ticks: { ...ticks, [key]: event.currentTarget.checked } })}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
