/** The one thing to know about a change: the figure that moved most. */
import { classes, counted } from "../core/words";
import { Icon } from "../ui/Icon";
import { games, gamesState, questions, scenarios, stage } from "./comparison";
import { byMovement, greatestMovement, hasMoved, inPlainWords, nameOf, valuesOf } from "./wording";

function greatestChange() {
  const played = games.value;
  // Of the many figures of whole games, some move by luck. They lead only where no question moved.
  const wholeGames = played && {
    ...played,
    title: `In ${counted(played.games ?? 0, "whole game")} between bots`,
    figures: played.figures.filter((each) => each.group !== "action"),
  };
  const asked = questions.value.toSorted((one, other) => greatestMovement(other) - greatestMovement(one));
  const moved = [...asked, ...(wholeGames ? [wholeGames] : [])].filter((each) => each.figures.some(hasMoved));
  const source = moved.find((each) => !each.stale) ?? moved[0];
  const [figure] = byMovement(source?.figures.filter(hasMoved) ?? []);
  return source && figure && { source, figure };
}

export function Headline() {
  const found = greatestChange();
  if (found) {
    const { source, figure } = found;
    const [before, after] = valuesOf(figure);
    return (
      <section class={classes("headline", source.stale && "stale")} aria-label="What moved most">
        <p class="headline-source">{source.title}</p>
        <h3>{nameOf(figure)}</h3>
        <p class="headline-figures">
          <span>{before}</span>
          <Icon name="arrow" />
          <span class="unseen">before, and now</span>
          <b>{after}</b>
        </p>
        <p>{inPlainWords(figure)}</p>
      </section>
    );
  }
  const [changed, isDone] = [scenarios.value.length, stage.value === "done"];
  return (
    <section class="headline plain" aria-label="What moved most">
      <h3>
        {changed
          ? `${counted(changed, "scenario turns", "scenarios turn")} out differently`
          : stage.value === "mistake"
            ? "No results yet"
            : isDone
              ? questions.value.some((each) => each.trouble)
                ? "Not everything can be compared"
                : `No effect found${gamesState.value === "playing" ? " so far" : ""}`
              : "Playing your change through…"}
      </h3>
      {stage.value !== "mistake" && (
        <p>{isDone ? withoutMovement(changed) : "Results appear here as they are found."}</p>
      )}
    </section>
  );
}

function withoutMovement(changedScenarios: number): string {
  const troubled = questions.value.filter((each) => each.trouble).length;
  if (troubled) return `${counted(troubled, "odds question")} cannot be compared. The reason is below.`;
  if (!changedScenarios)
    return "No scenario or odds question turns out differently. A new scenario that uses your change would show what it does.";
  return questions.value.length
    ? "None of the odds that this game asks about moved."
    : "Choose one below to see where it takes another turn.";
}
