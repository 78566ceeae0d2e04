/** The strip under the board: what is asked and the controls that answer it, or else what is awaited. */
import "./dock.css";
import type { ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { classes } from "../../core/words";
import { Button } from "../../ui/Button";
import { openDialog } from "../../ui/Dialog";
import { PlaceLink } from "../../ui/PlaceLink";
import { Prose } from "../../ui/Prose";
import { Notice } from "../../ui/States";
import { tellFailure } from "../../ui/Toasts";
import { act, request, seatName, state } from "../link";
import type { Question, TableState } from "../protocol";
import { SeatDot } from "../SeatDot";
import { undo } from "../TableBar";
import { t } from "../words";
import { Actions } from "./Actions";
import { Choices, Shares } from "./Choices";
import { oddsFirst, proposed, questionId } from "./picks";
import { RealCard, RealDice } from "./RealDice";
import { Refused } from "./Refused";
import { NumberAnswer, TextAnswer } from "./Typed";

const MOST_HEIGHT_KEPT = 160;

const CONTROLS: Record<Question["sort"], ComponentType<{ question: Question }>> = {
  action: Actions,
  one: Choices,
  yes_no: Choices,
  several: Choices,
  share: Shares,
  number: NumberAnswer,
  text: TextAnswer,
  roll: RealDice,
  draw: RealCard,
};

export function Dock({ table }: { table: TableState }) {
  const { question, fault } = table;
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that answered is gone, and would take the keyboard's place in the page with it.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [questionId.value]);
  // Once a question has needed two rows it keeps that room, or the board would jump at every answer.
  const dock = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = dock.current;
    if (element) element.style.minHeight = `${Math.min(element.offsetHeight, MOST_HEIGHT_KEPT)}px`;
  }, [questionId.value]);
  const Controls = question && CONTROLS[question.sort];
  return (
    <section ref={dock} class={classes("question-dock", question && "asking")} aria-label={t("Your choice")}>
      <header>
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {question ? <Asked question={question} you={table.you} /> : !fault && <Awaited table={table} />}
        </h2>
        {question && <Aids question={question} />}
      </header>
      {question?.purpose && <p class="purpose soft">{question.purpose}</p>}
      {table.sealedChoice && (
        <div class="options">
          <span class="badge">{t("In secret")}</span>
          <b>{table.sealedChoice}</b>
          <Button disabled={!table.canUndo} onClick={() => void undo()}>
            {t("Choose again")}
          </Button>
        </div>
      )}
      {fault && (
        <Notice tone="error">
          <Prose text={fault} /> {table.faultPlace && <PlaceLink place={table.faultPlace} />}
        </Notice>
      )}
      {question && Controls && <Controls key={questionId.value} question={question} />}
    </section>
  );
}

function Asked({ question, you }: { question: Question; you: string | null }) {
  const isChance = question.sort === "roll" || question.sort === "draw";
  return (
    <>
      {you && !isChance && <SeatDot seat={you} />}
      <span>
        {question.about && <span class="about">{question.about}</span>}
        {question.text || t("{name}, it is your turn", { name: seatName(you) })}
      </span>
      {question.sealed && <span class="badge">{t("In secret")}</span>}
    </>
  );
}

function Awaited({ table }: { table: TableState }) {
  const { waitingFor, seats, host } = table;
  const thinks = waitingFor.every((id) => seats.find((seat) => seat.id === id)?.bot);
  const names = waitingFor.map(seatName).join(", ");
  if (thinks && host?.pace === "paused") return <span class="soft">{t("The game is paused")}</span>;
  return (
    <>
      {waitingFor.map((id) => (
        <SeatDot key={id} seat={id} />
      ))}
      <span class="soft awaited">
        {!names
          ? t("The game goes on")
          : thinks
            ? t("{names} is playing", { names })
            : t("Waiting for {names}", { names })}
      </span>
    </>
  );
}

function askForHint() {
  const asked = questionId.peek();
  request("hint", {}).then(({ text, answers }) => {
    const first = state.peek()?.question?.options.filter((each) => answers[0]?.includes(each.key)) ?? [];
    const pieces = first.flatMap(({ piece, leads }) => [
      ...(piece ? [piece] : []),
      ...leads.filter((lead) => answers[1]?.includes(lead.key)).map((lead) => lead.piece),
    ]);
    if (asked === questionId.peek())
      proposed.value = { label: text, text: t("A bot would choose this."), answers, pieces };
  }, tellFailure);
}

function Aids({ question }: { question: Question }) {
  if (question.sort === "roll" || question.sort === "draw") return null;
  return (
    <div class="aids">
      {question.canCancel && (
        <Button small icon="close" aria-keyshortcuts="Escape" onClick={() => void act("cancel", {})}>
          {t("Cancel")}
        </Button>
      )}
      {question.sort !== "text" && (
        <>
          <Button
            look="quiet"
            small
            icon="chart"
            aria-pressed={oddsFirst.value}
            title={t("Show the odds of a choice before it is played")}
            onClick={() => (oddsFirst.value = !oddsFirst.value)}
          >
            {t("Odds first")}
          </Button>
          <Button look="quiet" small icon="bulb" onClick={askForHint}>
            {t("Hint")}
          </Button>
          <Button
            look="quiet"
            small
            icon="question"
            onClick={() => void openDialog((close) => <Refused onClose={close} />)}
          >
            {t("Why not…")}
          </Button>
        </>
      )}
    </div>
  );
}
