/** Shows what a spreadsheet would do to the rules, and takes it in. */
import { useEffect, useState } from "preact/hooks";
import { changeBy } from "../core/changes";
import { call } from "../core/connection";
import { asFailure, type RequestFailed } from "../core/requests";
import { revision } from "../core/documents";
import { go, within } from "../core/route";
import { counted, titled } from "../core/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { GuideButton } from "../ui/ManualLink";
import { Prose } from "../ui/Prose";
import { Busy, Failure, Notice } from "../ui/States";
import { tell } from "../ui/Toasts";
import { type Choice, type Part, SheetPart } from "./SheetPart";
import { upload } from "./transfer";

const EFFECTS = [
  ["added", "new", "good"],
  ["changed", "changed", "accent"],
  ["removed", "gone", "bad"],
] as const;

type Effect = { catalog: string } & Record<(typeof EFFECTS)[number][0], { count: number; names: string[] }>;

interface Preview {
  file: string;
  version: string | null;
  /** Whether a different file of this name is there. */
  replaces: boolean;
  /** Whether the rules include a file of this name already. There are no `parts` then. */
  included: boolean;
  catalogs: string[];
  parts: Part[];
  effects: Effect[];
  mistakes: { severity: "error" | "warning"; place: string; text: string }[];
  errors: number;
  more: number;
}

export function SheetDialog({ file, close }: { file: File; close: () => void }) {
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const [preview, setPreview] = useState<Preview | null>(null);
  const [failure, setFailure] = useState<RequestFailed | null>(null);
  const [busy, setBusy] = useState(true);
  useEffect(() => {
    let isWanted = true;
    setBusy(true);
    upload<Preview>("sheets.preview", file, { choices })
      .then(
        (found) => isWanted && (setPreview(found), setFailure(null)),
        (error: unknown) => isWanted && setFailure(asFailure(error)),
      )
      .finally(() => isWanted && setBusy(false));
    return () => (isWanted = false);
  }, [choices]);

  async function take({ version, effects }: Preview) {
    setBusy(true);
    try {
      const store = () => upload<{ file: string; version: string }>("sheets.store", file, { version });
      const stored = await store();
      // Undo takes the copy away, unless a file of that name was there before.
      const copy = version ? undefined : { remove: () => call("files.remove", stored), restore: store };
      await changeBy(`Add ${file.name}`, "sheets.include", { name: file.name, choices }, copy);
      revision.value++;
      close();
      if (effects[0]) go(within({ catalog: effects[0].catalog }));
      tell(`The rules now read \`${stored.file}\`.`);
    } catch (error) {
      setFailure(asFailure(error));
      setBusy(false);
    }
  }

  const isChosen = preview && (preview.included || preview.parts.some((part) => part.catalog));
  const verb = preview?.replaces ? "Replace the spreadsheet" : "Add the spreadsheet";
  return (
    <Dialog title={file.name} onClose={close} wide>
      {!preview && busy && <Busy>Reading the spreadsheet</Busy>}
      {preview && (
        <div class="sheet-preview" aria-busy={busy}>
          {preview.replaces && (
            <Notice tone="warning">
              <Prose text={`This takes the place of \`${preview.file}\`. The old one is not kept.`} />
            </Notice>
          )}
          {preview.parts.map((part) => (
            <SheetPart
              key={part.tab}
              part={part}
              catalogs={preview.catalogs}
              choice={choices[part.tab]}
              onChoice={(choice) => setChoices({ ...choices, [part.tab]: choice })}
            />
          ))}
          {isChosen ? <Outcome preview={preview} /> : <Notice>Choose what the rows are.</Notice>}
        </div>
      )}
      {failure && <Failure failure={failure} />}
      <footer class="actions">
        <GuideButton page="guides/spreadsheets" title="Spreadsheets" />
        <Button onClick={() => close()}>Cancel</Button>
        <Button look="primary" disabled={busy || !isChosen} onClick={() => preview && void take(preview)}>
          {preview?.errors ? `${verb} anyway` : verb}
        </Button>
      </footer>
    </Dialog>
  );
}

function Outcome({ preview: { effects, mistakes, more, errors } }: { preview: Preview }) {
  return (
    <section class="sheet-outcome" aria-label="What it does" aria-live="polite">
      {effects.map((effect) =>
        EFFECTS.map(([key, word, tone]) => {
          const { count, names } = effect[key];
          const rest = count > names.length ? ` and ${(count - names.length).toLocaleString("en")} more` : "";
          return (
            count > 0 && (
              <p key={effect.catalog + key} class="effect">
                <strong>{titled(effect.catalog)}</strong>
                <span class={`badge ${tone}`}>{counted(count, word, word)}</span>
                <span class="soft">{names.join(", ") + rest}</span>
              </p>
            )
          );
        }),
      )}
      {!effects.length && !errors && <p class="soft">The rules already have everything in this file.</p>}
      {mistakes.map(({ severity, place, text }) => (
        <Notice key={place + text} tone={severity}>
          {place && <strong>{place.charAt(0).toUpperCase() + place.slice(1)}: </strong>}
          <Prose text={text} />
        </Notice>
      ))}
      {more > 0 && <p class="soft">And {more.toLocaleString("en")} more.</p>}
    </section>
  );
}
