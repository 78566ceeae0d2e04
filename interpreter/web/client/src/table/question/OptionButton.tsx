import { classes } from "../../core/words";
import { Icon } from "../../ui/Icon";
import type { Option } from "../protocol";
import { t } from "../words";
import { choose, moveOf, pick, previewing, proposed, question, takesSeveral, timesPicked } from "./picks";

// A price or the like stands on the button, since a phone has no pointer to rest on it.
const LONGEST_ASIDE = 20;

function asideOf({ implies, text }: Option): string {
  if (question.value?.sort === "action") return implies;
  // Where there are several of each, the count needs that room.
  if (takesSeveral.value && question.value?.options.some(({ count }) => count > 1)) return "";
  return text.length <= LONGEST_ASIDE ? text : "";
}

/** One that is `described` has all its text under its name. */
export function OptionButton({ option, described }: { option: Option; described?: boolean }) {
  const aside = described ? option.text : asideOf(option);
  const move = moveOf(option);
  const times = timesPicked(option.key);
  const isUsual = !takesSeveral.value && question.value?.usual?.[0] === option.key && !option.passes;
  const isProposed = proposed.value?.answers[0]?.includes(option.key);
  return (
    <button
      type="button"
      class={classes(
        "option",
        described && "described",
        option.passes && "passes",
        isUsual && "usual",
        isProposed && "proposed",
      )}
      aria-pressed={takesSeveral.value ? times > 0 : undefined}
      aria-description={[option.implies, option.text].filter(Boolean).join(". ") || undefined}
      onClick={() => (takesSeveral.value ? pick(option) : choose(move))}
      {...previewing(takesSeveral.value ? { ...move, answers: [] } : move)}
    >
      {times > 0 && <Icon name="check" />}
      {option.label}
      {aside && <small aria-hidden="true">{aside}</small>}
      {takesSeveral.value && option.count > 1 && (
        <small>{t("{count} of {wanted}", { count: times, wanted: option.count })}</small>
      )}
    </button>
  );
}
