/** The first stage: who and what is there, and where play starts. */
import { titled } from "../../core/words";
import { addGiven, amend, draft, sourcesOf, valuesOfKind } from "./draft";
import { GivenCard } from "./GivenCard";
import { Menu } from "./Menu";
import type { Palette, Replay, Source } from "./types";

export function Position({ palette, values }: { palette: Palette; values: Replay["values"] }) {
  const { given, players, phase, actor } = draft.value;
  const [fewest, most] = palette.players;
  const sources = sourcesOf(palette);
  const acts = (source: Source) => Number(palette.kinds[source.kind]?.acts ?? false);
  const makeable = sources
    .filter((each) => each.sort === "kind" || each.sort === "entry")
    .sort((one, other) => acts(other) - acts(one));
  const standing = sources.filter(
    (each) =>
      each.sort !== "kind" &&
      palette.kinds[each.kind]?.fields.length &&
      !given.some(({ name }) => name === each.id),
  );
  const adder = (label: string, list: Source[], copy: boolean) =>
    list.length > 0 && (
      <Menu
        label={label}
        blank={`+ ${label}`}
        choices={list.map((each, at) => ({
          value: String(at),
          label: each.label,
          group:
            each.sort !== "kind"
              ? titled(each.catalog) || undefined
              : acts(each)
                ? "A character from scratch"
                : "Something from scratch",
        }))}
        onChoose={(at) => list[Number(at)] && addGiven(palette, list[Number(at)] as Source, copy)}
      />
    );
  const start = palette.starts.find((each) => each.phase === phase);
  return (
    <>
      <section>
        <h3>Who and what is there?</h3>
        <p class="soft">The players and the table are always there. Add only what you need.</p>
        {given.map((each) => (
          <GivenCard key={each.name} palette={palette} given={each} values={values[each.name] ?? {}} />
        ))}
        <div class="actions">
          {adder("Add someone or something", makeable, true)}
          {adder("Change what is already there", standing, false)}
        </div>
      </section>
      <section>
        <h3>Where does it start?</h3>
        <div class="actions">
          <Menu
            label="Where it starts"
            blank="Outside any turn: anyone may act"
            value={phase}
            choices={palette.starts.map((each) =>
              each.phase === "game"
                ? { value: each.phase, label: "At the beginning of the game" }
                : { value: each.phase, label: each.label, group: "In a phase" },
            )}
            onChoose={(phase) => amend({ phase, actor: "" })}
          />
          {start?.actor && (
            <Menu
              label="Whose turn"
              blank="Everyone in turn"
              value={actor}
              choices={valuesOfKind(palette, start.actor)}
              onChoose={(actor) => amend({ actor })}
            />
          )}
          {most > fewest && (
            <Menu
              label="How many play"
              blank={`Players: ${fewest}`}
              value={players}
              choices={Array.from({ length: most - fewest }, (_, at) => String(fewest + at + 1)).map(
                (value) => ({ value, label: `Players: ${value}` }),
              )}
              onChoose={(players) => amend({ players })}
            />
          )}
        </div>
        {start?.text && <p class="soft">{start.text}</p>}
      </section>
    </>
  );
}
