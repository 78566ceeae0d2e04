/** Dice as they fall. The story keeps them, so this only decorates. */
import { useEffect, useState } from "preact/hooks";
import { Die } from "../story/Die";
import { news, story, type TableLine } from "./link";

const SHOWN_MILLISECONDS = 3500;
const MOST_ROLLS = 3;
const MOST_DICE = 16;

export function DiceTray() {
  const [rolls, setRolls] = useState<TableLine[]>([]);
  useEffect(() => {
    const fresh = news.value.filter((line) => line.dice);
    const isNextAction = !news.value.length || news.value.some((line) => line.sort === "headline");
    if (fresh.length || isNextAction) setRolls([...(isNextAction ? [] : rolls), ...fresh].slice(-MOST_ROLLS));
  }, [news.value]);
  useEffect(() => {
    const timer = setTimeout(() => rolls.length && setRolls([]), SHOWN_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [rolls]);
  // Later headlines of a result are only what was done within the action, such as buying a die.
  const action = rolls.at(-1)?.result;
  const caption = story.value.find((line) => line.result === action && line.sort === "headline");
  return (
    <div class="dice-tray" aria-hidden="true">
      {caption && <p>{caption.fragments.map((each) => each.text).join("")}</p>}
      {rolls.map((line) => (
        <div key={line}>
          {line.dice?.faces.slice(0, MOST_DICE).map((face, at) => (
            <span key={at} style={{ "--order": at }}>
              <Die face={face} sides={line.dice?.sides ?? 0} sign={line.dice?.signs?.[at]} />
            </span>
          ))}
          {line.dice?.total && line.dice.total !== line.dice.faces.join() && <b>{line.dice.total}</b>}
        </div>
      ))}
    </div>
  );
}
