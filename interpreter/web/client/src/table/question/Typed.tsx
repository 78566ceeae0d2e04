/** The controls for a number and for free text. */
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import type { Question } from "../protocol";
import { t } from "../words";
import { Choices } from "./Choices";
import { choose, moveOf, play, previewing } from "./picks";

const MOST_BUTTONS = 13;

export function NumberAnswer({ question }: { question: Question }) {
  const { options, usual } = question;
  const first = options.find((each) => each.key === usual?.[0]) ?? options[0];
  const [typed, setTyped] = useState(String(first?.number ?? ""));
  if (options.length <= MOST_BUTTONS) return <Choices question={question} />;
  const at = typed ? options.findIndex((each) => each.number === Number(typed)) : -1;
  const move = options[at] && moveOf(options[at]);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (move) choose(move);
  }
  return (
    <form class="options" onSubmit={submit}>
      <span class="soft">{options[0]?.label}</span>
      <input
        type="range"
        aria-label={question.text}
        aria-valuetext={typed}
        max={options.length - 1}
        value={Math.max(at, 0)}
        onInput={(event) => setTyped(String(options[event.currentTarget.valueAsNumber]?.number))}
      />
      <span class="soft">{options.at(-1)?.label}</span>
      <input
        class="input number"
        type="number"
        step="any"
        aria-label={question.text}
        aria-invalid={!move}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button look="primary" type="submit" disabled={!move} {...(move && previewing(move))}>
        {t("Confirm")}
      </Button>
    </form>
  );
}

export function TextAnswer({ question }: { question: Question }) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget as HTMLFormElement).get("text")).trim();
    play(text || !question.usual ? [[text]] : []);
  }
  return (
    <form class="options" onSubmit={submit}>
      <input
        class="input text"
        name="text"
        aria-label={question.text}
        placeholder={question.usual?.[0]}
        maxLength={500}
        autocomplete="off"
      />
      <Button look="primary" type="submit">
        {t("Confirm")}
      </Button>
    </form>
  );
}
