/** The controls for one option, for several, and for points that are shared out. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Search } from "../../ui/Search";
import { state } from "../link";
import type { Option, Question } from "../protocol";
import { t } from "../words";
import { OptionButton } from "./OptionButton";
import { choose, moveOf, pick, picked, previewing, takesSeveral, timesPicked, unpick } from "./picks";

const MOST_REPEATED = 5;
const MOST_UNSEARCHED = 24;
const MOST_DESCRIBED = 4;
const LONGEST_DESCRIPTION = 140;

/** A few things that are not on the table to be looked at, such as the heroes to pick from. */
function needDescribing(options: Option[]): boolean {
  const drawn = state.value?.scene.pieces ?? {};
  const needs = ({ text, piece }: Option) =>
    text && text.length <= LONGEST_DESCRIPTION && !Object.hasOwn(drawn, piece ?? "");
  return !takesSeveral.value && options.length <= MOST_DESCRIBED && options.every(needs);
}

function allDrawn(options: Option[], within: string): boolean {
  const lit = document.querySelectorAll<HTMLElement>(`${within} [data-choosable]`);
  const drawn = new Set([...lit].map((each) => each.dataset.piece));
  return options.every(({ piece }) => !piece || drawn.has(piece));
}

/** A list of what is lit anyway stays folded, if it is long or only repeats the player's hand. */
export function Choices({ question }: { question: Question }) {
  const { options } = question;
  const [folded, setFolded] = useState(false);
  const [sought, setSought] = useState("");
  useLayoutEffect(() => {
    const pieces = options.filter((each) => each.piece).length;
    setFolded(pieces > 0 && allDrawn(options, pieces > MOST_REPEATED ? ".scene" : ".scene-own .pile-fan"));
  }, []);
  const shown = options.filter((each) =>
    folded ? !each.piece : each.label.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <div class="options">
      {folded && (
        <p class="soft">
          {t("Choose on the table.")}{" "}
          <button type="button" class="as-link" onClick={() => setFolded(false)}>
            {t("Show a list")}
          </button>
        </p>
      )}
      {!folded && options.length > MOST_UNSEARCHED && (
        <Search label={t("Search")} value={sought} onInput={setSought} />
      )}
      {shown.map((option) => (
        <OptionButton key={option.key} option={option} described={needDescribing(options)} />
      ))}
      {takesSeveral.value && <Confirm question={question} />}
    </div>
  );
}

export function Shares({ question }: { question: Question }) {
  const isFull = picked.value.length >= question.most;
  return (
    <div class="options">
      {question.options.map((option) => {
        const { key, label } = option;
        return (
          <div key={key} class="share" {...previewing({ ...moveOf(option), answers: [] })}>
            <span>{label}</span>
            <Button
              icon="minus"
              label={t("One less for {name}", { name: label })}
              disabled={timesPicked(key) <= question.leastEach}
              onClick={() => unpick(option)}
            />
            <output>{timesPicked(key)}</output>
            <Button
              icon="add"
              label={t("One more for {name}", { name: label })}
              disabled={isFull || timesPicked(key) >= option.count}
              onClick={() => pick(option)}
            />
          </div>
        );
      })}
      <Confirm question={question} />
    </div>
  );
}

function Confirm({ question: { options, least, most } }: { question: Question }) {
  const keys = [...picked.value];
  const chosen = keys.flatMap((key) => options.filter((each) => each.key === key));
  const label = chosen.map((each) => each.label).join(", ") || t("None");
  const move = { label, text: "", answers: [keys], pieces: [] };
  const wanted = least === most || !least ? most : `${least}–${most}`;
  return (
    <div class="confirm">
      <span class="soft" role="status">
        {t("{count} of {wanted}", { count: keys.length, wanted })}
      </span>
      <Button
        look="primary"
        disabled={keys.length < least}
        onClick={() => choose(move)}
        {...previewing(move)}
      >
        {keys.length || least ? t("Confirm") : t("None")}
      </Button>
    </div>
  );
}
