/** A choice before it is made: what it is, and the chances of what it would bring about. */
import "./preview.css";
import { classes } from "../../core/words";
import { Button } from "../../ui/Button";
import { Prose } from "../../ui/Prose";
import { Spinner } from "../../ui/States";
import { request, state } from "../link";
import type { Methods } from "../protocol";
import { useAnswer } from "../useAnswer";
import { t } from "../words";
import { hovered, type Move, play, proposed, questionId } from "./picks";

const LINGER_MILLISECONDS = 350;
const MOST_CHANCES = 7;

type Odds = Methods["odds"][1];

const known = new Map<string, Promise<Odds>>();
questionId.subscribe(() => known.clear());
let lastAsked: Promise<unknown> = Promise.resolve();

const keyOf = (move: Move | null) => JSON.stringify(move?.answers);

/** Odds cost the server some work, so it is asked one at a time, and only where the pointer rests. */
async function oddsOf(move: Move, isHovered: boolean): Promise<Odds | null> {
  const key = keyOf(move);
  if (!known.has(key) && isHovered) {
    await Promise.allSettled([lastAsked, new Promise((done) => setTimeout(done, LINGER_MILLISECONDS))]);
    if (keyOf(hovered.peek()) !== key) return null;
  }
  const odds = known.get(key) ?? request("odds", { answers: move.answers });
  known.set(key, (lastAsked = odds));
  return odds;
}

export function Preview() {
  const move = proposed.value ?? hovered.value;
  return move && <MoveCard key={move.label + keyOf(move)} move={move} isProposed={move === proposed.value} />;
}

/** Such a story ends where a card at the top would lie. */
function isStoryShort(): boolean {
  const latest = document.querySelector(".story-column .result:last-child");
  return (latest?.getBoundingClientRect().bottom ?? 0) < innerHeight * 0.6;
}

function MoveCard({ move, isProposed }: { move: Move; isProposed: boolean }) {
  const { data, failure } = useAnswer(
    async () => (move.answers.length ? oddsOf(move, !isProposed) : null),
    [isProposed],
  );
  if (!isProposed && !move.text && !data?.chances.length) return null;
  return (
    <aside
      class={classes("move-preview", isProposed && "proposed", isStoryShort() && "low")}
      aria-label={t("Before you choose")}
    >
      <h3>{move.label}</h3>
      {move.text && <p class="soft">{move.text}</p>}
      {data && <Chances odds={data} />}
      {isProposed && !data && !failure && <Spinner label={t("One moment")} />}
      {isProposed && failure && (
        <p class="faint">
          <Prose text={failure.message} />
        </p>
      )}
      {isProposed && (
        <div class="actions">
          <Button look="primary" onClick={() => play(move.answers)}>
            {t("Play this")}
          </Button>
          <Button onClick={() => (proposed.value = null)}>{t("Not this")}</Button>
        </div>
      )}
    </aside>
  );
}

/** Only what is certain or impossible is rounded to 100% or 0%. */
function percent(chance: number): string {
  const format = (value: number) => value.toLocaleString(state.value?.lang || "en", { style: "percent" });
  if (chance > 0 && chance < 0.005) return `<${format(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>${format(0.99)}` : format(chance);
}

function Chances({ odds: { chances, note } }: { odds: Odds }) {
  const isOpen = chances.some((each) => each.chance < 1);
  return (
    <>
      <ul class="chances">
        {chances.slice(0, MOST_CHANCES).map(({ chance, text }, at) => (
          <li key={at} style={{ "--chance": `${100 * chance}%` }}>
            <b>{percent(chance)}</b>
            <span>{text}</span>
          </li>
        ))}
      </ul>
      {isOpen && note && <p class="faint">{note}</p>}
    </>
  );
}
