import { useEffect, useId, useRef } from "preact/hooks";
import { Swatch } from "../charts/Columns";
import { decimal, percent } from "../charts/figures";
import type { RequestFailed } from "../core/requests";
import { Button } from "../ui/Button";
import { PlaceLink } from "../ui/PlaceLink";
import { Prose } from "../ui/Prose";
import { Spinner } from "../ui/States";
import { type Expression, expressions, removeExpression } from "./expressions";

export function ExpressionRow({ expression, number }: { expression: Expression; number: number }) {
  const [text, state, odds, rolled] = [
    expression.text.value,
    expression.state.value,
    expression.odds.value,
    expression.rolled.value,
  ];
  const input = useRef<HTMLInputElement>(null);
  const below = useId();
  useEffect(() => {
    if (!text) input.current?.focus();
  }, []);
  return (
    <li>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void expression.roll();
        }}
      >
        <Swatch look={expression.look} />
        <input
          ref={input}
          class="input"
          aria-label={`Expression ${number}`}
          aria-invalid={typeof state === "object"}
          aria-describedby={below}
          placeholder="Such as 4d6kh3 >= 15"
          autofocus={number === 1}
          autocomplete="off"
          spellcheck={false}
          value={text}
          onInput={(event) => expression.type(event.currentTarget.value)}
        />
        <output>
          {state === "busy" ? (
            <>
              <Spinner label="Working the odds out" />
              <Button look="quiet" small onClick={() => expression.stop()}>
                Stop
              </Button>
            </>
          ) : state === "stopped" ? (
            <Button look="quiet" small onClick={() => expression.type(text, 0)}>
              Stopped. Try again
            </Button>
          ) : state === "done" && odds?.chance != null ? (
            <>
              chance <b>{percent(odds.chance, 2)}</b>
            </>
          ) : (
            state === "done" &&
            odds?.mean != null && (
              <>
                average <b>{decimal(odds.mean)}</b>
              </>
            )
          )}
        </output>
        <Button type="submit" icon="die" disabled={!text.trim()}>
          Roll
        </Button>
        {expressions.value.length > 1 && (
          <Button
            look="quiet"
            icon="close"
            label={`Remove expression ${number}`}
            onClick={() => removeExpression(expression)}
          />
        )}
      </form>
      <div id={below} class="expression-notes" aria-live="polite">
        {typeof state === "object" && <Mistake failure={state} text={text} />}
        {rolled && (
          <p key={rolled.count} class="rolled">
            <b>{rolled.result}</b> {rolled.lines.slice(0, 12).join(" · ")}
            {rolled.lines.length > 12 && " …"}
          </p>
        )}
        {state === "done" &&
          odds?.notes.map((each) => (
            <p key={each}>
              <Prose text={each} />
            </p>
          ))}
      </div>
    </li>
  );
}

function Mistake({ failure, text }: { failure: RequestFailed; text: string }) {
  const place = failure.diagnostics.find((each) => each.severity === "error")?.place;
  const [start, end] = [place?.start.character, place?.end.character];
  return (
    <p class="expression-mistake">
      {place && !place.file && (
        <code>
          {text.slice(0, start)}
          <mark>{text.slice(start, end) || " "}</mark>
          {text.slice(end)}
        </code>
      )}
      <span>
        <Prose text={failure.message} /> {place && <PlaceLink place={place} />}
      </span>
    </p>
  );
}
