/** The dialogs that add a rule or a file. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { changeBy } from "../core/changes";
import { asFailure, type RequestFailed } from "../core/requests";
import { useLive } from "../core/live";
import { showPlace } from "../core/route";
import type { Place } from "../core/types";
import { ownProject } from "../project/ownProject";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Busy, Failure } from "../ui/States";

type Close = (place?: Place) => void;

interface Addition {
  title: string;
  method: string;
  example: string;
  /** Fields besides the name. All go to the job as its parameters. */
  children: ComponentChildren;
}

function AdditionDialog({ title, method, example, children, close }: Addition & { close: Close }) {
  const [failure, setFailure] = useState<RequestFailed | null>(null);
  const [busy, setBusy] = useState(false);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    setBusy(true);
    const params = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    changeBy<{ place: Place }>(title, method, params)
      .then(
        ({ place }) => close(place),
        (error: unknown) => setFailure(asFailure(error)),
      )
      .finally(() => setBusy(false));
  }
  return (
    <Dialog title={title} onClose={close}>
      <form onSubmit={submit}>
        <label class="field">
          <span>Name</span>
          <input
            class="input"
            name="name"
            placeholder={example}
            maxLength={60}
            required
            autofocus
            autocomplete="off"
          />
        </label>
        {children}
        {failure && <Failure failure={failure} />}
        <footer class="actions">
          <Button onClick={() => close()}>Cancel</Button>
          <Button look="primary" type="submit" disabled={busy}>
            Add it
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

async function add(addition: Addition): Promise<void> {
  if (!(await ownProject())) return;
  const place = await openDialog<Place>((close) => <AdditionDialog {...addition} close={close} />);
  // The dialog gives the focus back as it goes, and the place must take it after that.
  if (place) requestAnimationFrame(() => showPlace(place));
}

function Templates() {
  const { data, failure } = useLive<{ templates: { section: string; title: string; about: string }[] }>(
    "rules.templates",
  );
  if (!data) return failure ? <Failure failure={failure} /> : <Busy>Reading the rules</Busy>;
  return (
    <fieldset class="templates">
      <legend>What sort of rule?</legend>
      {data.templates.map(({ section, title, about }, at) => (
        <label key={section}>
          <input type="radio" name="section" value={section} defaultChecked={at === 0} />
          <b>{title}</b>
          <span class="soft">{about}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function addRule(file: string): Promise<void> {
  const children = (
    <>
      <input type="hidden" name="file" value={file} />
      <Templates />
    </>
  );
  return add({ title: "Add a rule", method: "rules.add", example: "Second wind", children });
}

export function addFile(): Promise<void> {
  const children = (
    <p class="soft">A file for each topic keeps a game easy to read. It becomes part of the game at once.</p>
  );
  return add({ title: "Add a file", method: "rules.new_file", example: "Magic", children });
}
