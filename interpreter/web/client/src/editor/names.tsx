/** What can be done with a name: go to where it is defined, list its uses, and rename it. */
import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useState } from "preact/hooks";
import { changeBy } from "../core/changes";
import { asFailure, type RequestFailed } from "../core/requests";
import { ask } from "../core/live";
import { showPlace } from "../core/route";
import type { Place, Position } from "../core/types";
import { counted } from "../core/words";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { placeName } from "../ui/PlaceLink";
import { Failure } from "../ui/States";
import { tell, tellFailure } from "../ui/Toasts";
import { positionIn } from "./positions";

interface Spot {
  file: string;
  position: Position;
}

type Use = Place & { text: string; declares: boolean };

const NO_NAME = "Put the cursor on a name from the rules first.";

export function spotIn(file: string, state: EditorState, at = state.selection.main.head): Spot {
  return { file, position: positionIn(state.doc, at) };
}

export async function definitionOf(spot: Spot): Promise<Place | undefined> {
  return (await ask<{ places: Place[] }>("editor.definition", spot)).places[0];
}

function goToDefinition(spot: Spot): void {
  definitionOf(spot).then((home) => (home ? showPlace(home) : tell(NO_NAME)), tellFailure);
}

export function showUses(spot: Spot): void {
  ask<{ name: string; places: Use[] }>("editor.references", spot)
    .then(async ({ name, places }) => {
      if (!name) return tell(NO_NAME);
      const chosen = await openDialog<Place>((close) => <Uses name={name} uses={places} close={close} />);
      // The dialog gives the focus back as it goes, and the place must take it after that.
      if (chosen) requestAnimationFrame(() => showPlace(chosen));
    })
    .catch(tellFailure);
}

function Uses({ name, uses, close }: { name: string; uses: Use[]; close: (place?: Place) => void }) {
  const count = uses.filter((use) => !use.declares).length;
  return (
    <Dialog title={`Where “${name}” is used`} wide onClose={close}>
      <p class="soft">{count ? `In ${counted(count, "place")}.` : "No rule uses it."}</p>
      <ul class="uses">
        {uses.map((use, at) => (
          <li key={at}>
            <button type="button" class="list-item" onClick={() => close(use)}>
              <span class="name">
                {use.text.split(name).map((each, at) => [at > 0 && <mark key={at}>{name}</mark>, each])}
              </span>
              {use.declares && <span class="badge accent">defined here</span>}
              <span class="count">{placeName(use)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function rename(spot: Spot): void {
  ask<{ name: string }>("editor.renamable", spot).then(
    ({ name }) => openDialog((close) => <Rename spot={spot} old={name} close={close} />),
    tellFailure,
  );
}

function Rename({ spot, old, close }: { spot: Spot; old: string; close: () => void }) {
  const [failure, setFailure] = useState<RequestFailed | null>(null);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget as HTMLFormElement).get("name")).trim();
    if (name === old) return close();
    changeBy<{ count: number }>(`Rename ${old}`, "editor.rename", { ...spot, name }).then(
      ({ count }) => {
        close();
        tell(`\`${old}\` is now \`${name}\`, in ${counted(count, "place")}.`);
      },
      (error: unknown) => setFailure(asFailure(error)),
    );
  }
  return (
    <Dialog title={`Rename “${old}”`} onClose={close}>
      <form onSubmit={submit}>
        <label class="field">
          <span>New name</span>
          <input class="input" name="name" defaultValue={old} required autofocus autocomplete="off" />
          <small>It changes wherever it is used. Join words with _, as in long_sword.</small>
        </label>
        {failure && <Failure failure={failure} />}
        <footer class="actions">
          <Button onClick={() => close()}>Cancel</Button>
          <Button look="primary" type="submit">
            Rename
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

export function names(file: string): Extension {
  const atCursor = (act: (spot: Spot) => void) => (view: EditorView) => (act(spotIn(file, view.state)), true);
  return [
    keymap.of([
      { key: "F12", run: atCursor(goToDefinition), shift: atCursor(showUses) },
      { key: "F2", run: atCursor(rename) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const at = (event.ctrlKey || event.metaKey) && event.button === 0 ? view.posAtCoords(event) : null;
        if (at !== null) goToDefinition(spotIn(file, view.state, at));
        return at !== null;
      },
    }),
  ];
}
