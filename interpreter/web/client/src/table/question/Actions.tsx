import { useState } from "preact/hooks";
import { classes } from "../../core/words";
import type { Option } from "../protocol";
import { t } from "../words";
import { OptionButton } from "./OptionButton";
import { actor, actors, chooseActor, options, proposed } from "./picks";

/** On a phone, more actions and headings than this are shown one group at a time. */
const MOST_WITHOUT_TABS = 8;

function buttons(listed: Option[]) {
  return listed.map((option) => <OptionButton key={option.key} option={option} />);
}

/** A menu of actions. Where several figures could act, it shows those of one at a time. */
export function Actions() {
  const [wanted, setWanted] = useState("");
  const moves = options.value.filter((each) => !each.passes);
  const groups = new Map(
    moves.flatMap(({ group, groupText }) => (group ? [[group, groupText] as const] : [])),
  );
  const hasTabs = groups.size > 1 && moves.length + groups.size > MOST_WITHOUT_TABS;
  const advised = moves.find(({ key }) => key === proposed.value?.answers[0]?.[0])?.group ?? "";
  const open = [advised, wanted, ...groups.keys()].find((each) => groups.has(each));
  function openTab(name: string) {
    proposed.value = null;
    setWanted(name);
  }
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
      {hasTabs && (
        <div class="segmented menu-tabs">
          {[...groups.keys()].map((name) => (
            <button key={name} type="button" aria-pressed={name === open} onClick={() => openTab(name)}>
              {name}
            </button>
          ))}
        </div>
      )}
      <div class={classes("options", hasTabs && "has-tabs")}>
        {buttons(moves.filter((each) => !each.group))}
        {[...groups].map(([name, text]) => (
          <div
            key={name}
            class={classes("menu-group", name === open && "open")}
            role="group"
            aria-label={name}
          >
            <span class="menu-heading" title={text || undefined} aria-hidden="true">
              {name}
            </span>
            {buttons(moves.filter((each) => each.group === name))}
          </div>
        ))}
        {buttons(options.value.filter((each) => each.passes))}
      </div>
    </>
  );
}
