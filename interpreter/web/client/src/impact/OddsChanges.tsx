import { useEffect, useRef } from "preact/hooks";
import { classes, counted } from "../core/words";
import { beginDraft } from "../scenarios/links";
import { PlaceLink } from "../ui/PlaceLink";
import { Prose } from "../ui/Prose";
import { justAsked, questions, stage } from "./comparison";
import { Figures, Notes } from "./Figures";
import { Section } from "./Section";
import type { Question } from "./types";
import { greatestMovement, hasMoved } from "./wording";

function differs({ trouble, figures }: Question): boolean {
  return trouble !== null || figures.some((each) => each.verdict !== "same");
}

/** With the twin that asks for its ending. */
function isJustAsked({ id }: Question): boolean {
  return justAsked.value !== null && id.startsWith(justAsked.value);
}

export function OddsChanges({ compared }: { compared: boolean }) {
  const all = questions.value;
  const isDone = stage.value === "done";
  const shown = compared
    ? all
        .filter((each) => differs(each) || isJustAsked(each))
        .sort((one, other) => greatestMovement(other) - greatestMovement(one))
    : all;
  const still = all.filter((each) => !shown.includes(each));
  const noted = all.filter((each) => each.notes.length > 0);
  const moved = shown.filter((each) => differs(each) && !each.trouble).length;
  const cards = (list: Question[]) =>
    list.map((each) => <Card key={each.id} question={each} compared={compared} />);
  return (
    <Section
      title={compared ? "Odds" : "The odds as they are"}
      tally={compared && moved > 0 && `${moved} of ${all.length} moved`}
    >
      {cards(shown)}
      {still.length > 0 && (
        <details class={classes("fold", still.some((each) => each.stale) && "stale")}>
          <summary>{counted(still.length, "question")} did not move</summary>
          {cards(still)}
        </details>
      )}
      {noted.length > 0 && (
        <details class="fold">
          <summary>What these odds assume</summary>
          {noted.map(({ id, title, notes }) => (
            <div key={id} class="impact-card">
              <h4>{title}</h4>
              <Notes notes={notes} />
            </div>
          ))}
        </details>
      )}
      {!all.length && stage.value !== "mistake" && (
        <p class="soft">{isDone ? "This game asks no odds questions yet." : "Working the odds out…"}</p>
      )}
      <button type="button" class="more" onClick={() => beginDraft("new-question")}>
        Add an odds question
      </button>
    </Section>
  );
}

function Card({ question, compared }: { question: Question; compared: boolean }) {
  const { title, place, figures, games, trouble, warnings, notes, stale } = question;
  const [card, isAwaited] = [useRef<HTMLElement>(null), question.id === justAsked.value];
  useEffect(() => {
    if (isAwaited) card.current?.scrollIntoView({ block: "center" });
  }, [isAwaited]);
  return (
    <article ref={card} class={classes("impact-card", stale && "stale")} aria-label={title}>
      <h4>
        <PlaceLink place={place}>{title}</PlaceLink>
      </h4>
      {games !== null && (
        <p class="small-print">Too large for exact odds. Estimated from {counted(games, "game")}.</p>
      )}
      {trouble && (
        <p class="small-print">
          {trouble.after
            ? "This cannot be worked out. "
            : "There is nothing to compare these odds with. Under the earlier rules: "}
          <Prose text={trouble.after ?? trouble.before ?? ""} />
        </p>
      )}
      <Figures
        figures={[...figures.filter(hasMoved), ...figures.filter((each) => !hasMoved(each))]}
        compared={compared}
      />
      <Notes notes={isAwaited ? [...warnings, ...notes] : warnings} />
    </article>
  );
}
