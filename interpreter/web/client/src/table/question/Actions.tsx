import { t } from "../words";
import { OptionButton } from "./OptionButton";
import { actor, actors, chooseActor, options } from "./picks";

/** A menu of actions. Where several figures could act, it shows those of one at a time. */
export function Actions() {
  const ordered = options.value.toSorted((one, other) => Number(one.passes) - Number(other.passes));
  return (
    <>
      {actors.value.size > 1 && (
        <div class="segmented" role="group" aria-label={t("Who acts?")}>
          {[...actors.value].map(([id, name]) => (
            <button key={id} type="button" aria-pressed={id === actor.value} onClick={() => chooseActor(id)}>
              {name}
            </button>
          ))}
        </div>
      )}
      <div class="options">
        {ordered.map((option) => (
          <OptionButton key={option.key} option={option} />
        ))}
      </div>
    </>
  );
}
