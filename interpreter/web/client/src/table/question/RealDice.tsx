/** The controls for dice and cards that lie on a real table. */
import { useState } from "preact/hooks";
import { Die } from "../../story/Die";
import { Button } from "../../ui/Button";
import type { Question } from "../protocol";
import { t } from "../words";
import { Choices } from "./Choices";
import { play } from "./picks";

const MOST_DRAWN = 24;

export function RealDice({ question: { options, most, die } }: { question: Question }) {
  const [typed, setTyped] = useState("");
  const sides = die?.sides ?? 0;
  // Where no face has two digits, `356` is three dice.
  const isRun = /^\d+$/.test(typed) && options.length > 0 && options.every(({ label }) => label.length === 1);
  const faces = typed.split(isRun ? "" : /\s*[,;]\s*|(?<=\d)\s+/).filter(Boolean);
  const keyOf = (face: string) =>
    options.find(({ label }) => label.toLowerCase() === face.trim().toLowerCase())?.key ?? face;
  function submit(event: SubmitEvent) {
    event.preventDefault();
    play(faces.length ? [faces.map(keyOf)] : []);
  }
  function add(face: string) {
    const all = [...faces, face];
    setTyped(all.join(", "));
    if (all.length === most) play([all.map(keyOf)]);
  }
  return (
    <>
      {options.length > 0 && (
        <div class="options faces" role="group" aria-label={t("What came up")}>
          {options.map(({ key, label }) => (
            <button key={key} type="button" disabled={faces.length >= most} onClick={() => add(label)}>
              <Die face={label} sides={sides} />
            </button>
          ))}
        </div>
      )}
      <form class="options" onSubmit={submit}>
        <span class="pieces">
          {Array.from({ length: Math.min(most, MOST_DRAWN) }, (_, at) => (
            <Die key={at} face={faces[at] ?? ""} sides={sides} />
          ))}
        </span>
        <input
          class="input"
          aria-label={t("What came up")}
          placeholder={t("What came up")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button look="primary" type="submit" disabled={faces.length > 0 && faces.length !== most}>
          {faces.length ? t("Confirm") : t("Leave it to chance")}
        </Button>
      </form>
    </>
  );
}

export function RealCard({ question }: { question: Question }) {
  return (
    <>
      <Choices question={question} />
      <div class="options">
        <Button onClick={() => play([])}>{t("Leave it to chance")}</Button>
      </div>
    </>
  );
}
