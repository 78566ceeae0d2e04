/** A list of narration lines. It knows nothing of scenarios. */
import "./story.css";
import { classes } from "../core/words";
import { Icon } from "../ui/Icon";
import { PlaceLink } from "../ui/PlaceLink";
import { Die } from "./Die";
import type { StoryLine } from "./types";

const DEEPEST = 8;

/** If `linked`, each line leads to the rule or step that it comes from. */
export function Story({ lines, linked = false }: { lines: StoryLine[]; linked?: boolean }) {
  const firstToName = (name: string) =>
    lines.findIndex((line) => line.cardTexts?.some((card) => card.name === name));
  return (
    <ol class="story">
      {lines.map((line, at) => (
        <li
          key={at}
          class={classes(`told-${line.sort}`, line.new && "told-new")}
          style={{ "--depth": Math.min(line.depth, DEEPEST) }}
        >
          <p>
            {line.sort === "held" && <Icon name="check" />}
            {line.sort === "held" && <span class="unseen">As expected: </span>}
            {line.sort === "refusal" && <Icon name="error" />}
            <Words line={line} />
            {line.new && <span class="badge warning">differs</span>}
            {line.cardTexts
              ?.filter(({ name }) => firstToName(name) === at)
              .map(({ name, text }) => (
                <span key={name} class="card-text">
                  <b>{name}</b> {text}
                </span>
              ))}
          </p>
          {linked && line.place && <PlaceLink place={line.place} />}
        </li>
      ))}
    </ol>
  );
}

/** Dice and cards are drawn where the line's text lists them. */
function Words({ line: { sort, fragments, dice, cards } }: { line: StoryLine }) {
  const text = fragments.map((each) => each.text).join("");
  const listed = (dice?.faces ?? cards).join(", ");
  const at = listed ? text.indexOf(listed, text.indexOf(":")) : -1;
  // What was chosen for an action follows its name, in brackets.
  const choices = sort === "headline" ? fragments.findIndex((each) => each.text === " (") : -1;
  if (at < 0)
    return (
      <span>
        {fragments.map((each, at) => (
          <span
            key={at}
            class={classes(`role-${each.role}`, choices >= 0 && at >= choices && "chosen")}
            data-thing={each.thing}
          >
            {each.text}
          </span>
        ))}
      </span>
    );
  return (
    <>
      <span>{text.slice(0, at).replace(/:\s*$/, "")}</span>
      <span class="pieces">
        {dice?.faces.map((face, at) => (
          <Die key={at} face={face} sides={dice.sides} sign={dice.signs?.[at]} />
        ))}
        {cards.map((card, at) => (
          <span key={at} class="playing-card">
            {card}
          </span>
        ))}
      </span>
      <b>{text.slice(at + listed.length)}</b>
    </>
  );
}
