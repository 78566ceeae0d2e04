/** What the rules ask for next: an action, a choice, dice or a card. */
import { useState } from "preact/hooks";
import { classes } from "../../core/words";
import { Die } from "../../story/Die";
import { Button } from "../../ui/Button";
import { Search } from "../../ui/Search";
import { amend, draft } from "./draft";
import type { Pickable, Prompt } from "./types";

// With more options than this, they can be searched.
const MOST_UNSEARCHED = 14;

// Whoever was picked last is offered first.
let lastActor = "";

interface Props {
  prompt: Prompt;
  onPick: (keys: string[]) => void;
}

export function Picker(props: Props) {
  const { sort } = props.prompt;
  if (sort === "over") return null;
  if (sort === "roll") return <DicePicker {...props} />;
  if (sort === "several" || sort === "share") return <CountPicker {...props} />;
  return sort === "text" ? <TextPicker {...props} /> : <OptionPicker {...props} />;
}

/** A face or a card, each as likely as it is in play. */
function byChance({ options, sides }: Prompt): string {
  const keys = options.flatMap(({ key, count }) => Array<string>(count).fill(key));
  const at = Math.floor(Math.random() * (keys.length || sides));
  return keys[at] ?? String(at + 1);
}

function OptionPicker({ prompt, onPick }: Props) {
  const possible = prompt.options.filter((each) => !each.refusal);
  const actors = [...new Set([...possible, ...prompt.options].flatMap((each) => each.actor || []))];
  const [chosen, setActor] = useState(lastActor);
  const actor = actors.includes(chosen) ? chosen : actors[0];
  const [search, setSearch] = useState("");
  const own = prompt.options.filter((each) => !each.actor || each.actor === actor);
  const found = own.filter((each) => each.label.toLowerCase().includes(search.trim().toLowerCase()));
  const refused = found.filter((each) => each.refusal);
  const button = ({ key, label, text, refusal }: Pickable) => (
    <button
      key={key}
      type="button"
      class={classes("option", refusal && "refused")}
      title={text}
      disabled={!!refusal && !prompt.between_steps}
      onClick={() => onPick([key])}
    >
      <b>{label}</b>
      {(refusal || text) && <small>{refusal || text}</small>}
    </button>
  );
  return (
    <>
      <div class="actions">
        {actors.length > 0 && (
          <div class="actions actors" role="group" aria-label="Who acts">
            <span class="soft">Who acts</span>
            {actors.map((each) => (
              <Button
                key={each}
                small
                aria-pressed={each === actor}
                onClick={() => setActor((lastActor = each))}
              >
                {each}
              </Button>
            ))}
          </div>
        )}
        {prompt.sort === "draw" && (
          <Button icon="die" onClick={() => onPick([byChance(prompt)])}>
            Leave it to chance
          </Button>
        )}
        {(search || own.length - refused.length > MOST_UNSEARCHED) && (
          <Search label="Find an option" value={search} onInput={setSearch} />
        )}
      </div>
      <div class="options">{found.filter((each) => !each.refusal).map(button)}</div>
      {!possible.length && (
        <div class="actions">
          <p class="soft">Nobody can do anything here. Add someone to the scene, or start in a phase.</p>
          <Button small onClick={() => amend({ stage: "position" })}>
            Back to the scene
          </Button>
          {!draft.value.phase && !draft.value.picks.length && (
            <Button small onClick={() => amend({ phase: "game" })}>
              Start at the beginning of the game
            </Button>
          )}
        </div>
      )}
      {refused.length > 0 && (
        <details>
          <summary>Not possible now ({refused.length})</summary>
          {prompt.between_steps && <p class="soft">Pick one to expect that the rules refuse it.</p>}
          <div class="options">{refused.map(button)}</div>
        </details>
      )}
    </>
  );
}

function DicePicker({ prompt, onPick }: Props) {
  const { options, most, sides } = prompt;
  const [faces, setFaces] = useState<string[]>([]);
  const add = (...more: string[]) =>
    faces.length + more.length < most ? setFaces([...faces, ...more]) : onPick([...faces, ...more]);
  const labelOf = (face = "") => options.find((each) => each.key === face)?.label ?? face;
  return (
    <div class="dice-picker">
      <div class="actions" role="group" aria-label="Faces">
        {options.map(({ key, label }) => (
          <button key={key} type="button" class="face" onClick={() => add(key)}>
            <Die face={label} sides={sides} />
          </button>
        ))}
        {!options.length && <Typed label={`A face from 1 to ${sides}`} most={sides} onDone={add} />}
      </div>
      <div class="actions">
        <span class="pieces" role="group" aria-label="The dice so far">
          {Array.from({ length: most }, (_, at) => (
            <Die key={at} face={labelOf(faces[at])} sides={sides} />
          ))}
        </span>
        <Button
          icon="die"
          onClick={() => add(...Array.from({ length: most - faces.length }, () => byChance(prompt)))}
        >
          {faces.length ? "Roll the rest" : "Roll for me"}
        </Button>
        {faces.length > 0 && (
          <Button look="quiet" onClick={() => setFaces([])}>
            Clear
          </Button>
        )}
      </div>
    </div>
  );
}

/** Several options, or points shared among them. */
function CountPicker({ prompt: { options, least, most }, onPick }: Props) {
  const [counts, setCounts] = useState<Record<number, number>>({});
  const keys = options.flatMap(({ key }, at) => Array<string>(counts[at] ?? 0).fill(key));
  const set = (at: number, count: number) =>
    setCounts({ ...counts, [at]: Math.max(0, Math.min(most, Math.floor(count))) });
  return (
    <>
      <div class="options">
        {options.map(({ key, label, count, refusal }, at) =>
          refusal ? null : (
            <label key={key} class="option counted">
              {count > 1 ? (
                <input
                  class="input"
                  type="number"
                  min={0}
                  max={count}
                  placeholder="0"
                  onInput={(event) => set(at, Number(event.currentTarget.value))}
                />
              ) : (
                <input type="checkbox" onChange={(event) => set(at, Number(event.currentTarget.checked))} />
              )}
              <b>{label}</b>
            </label>
          ),
        )}
      </div>
      <div class="actions">
        <Button
          look="primary"
          disabled={keys.length < least || keys.length > most}
          onClick={() => onPick(keys)}
        >
          Go on with {keys.length || "none"}
        </Button>
      </div>
    </>
  );
}

function TextPicker({ onPick }: Props) {
  return <Typed label="The answer" onDone={(text) => onPick([text])} />;
}

/** A text or, given the `most` that it may be, a whole number. */
function Typed({ label, most, onDone }: { label: string; most?: number; onDone: (text: string) => void }) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    onDone(String(new FormData(form).get("typed")));
    form.reset();
  }
  return (
    <form class="actions" onSubmit={submit}>
      <input
        class="input typed"
        name="typed"
        aria-label={label}
        placeholder={label}
        {...(most ? { type: "number", min: 1, max: most } : { type: "text" })}
        required
        autocomplete="off"
      />
      <Button type="submit">Go on</Button>
    </form>
  );
}
