/** Whatever keeps text from being saved, across the top of every screen. */
import { call, online } from "../core/connection";
import { type Doc, documents, fileName, type OnDisk } from "../core/documents";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Prose } from "../ui/Prose";
import { Notice } from "../ui/States";
import { tell, tellFailure } from "../ui/Toasts";

const MOST_COPIES = 50;

export function SaveTroubles() {
  return (
    <div class="troubles">
      {online.value === false && (
        <Notice tone="warning">
          <b>The workbench has stopped.</b> Start <code>rulebrew serve</code> again and open its address.
          Until then values cannot be changed, and this browser keeps what you type into rules.
        </Notice>
      )}
      {documents.value.map((doc) => (
        <Trouble key={doc.file} doc={doc} />
      ))}
    </div>
  );
}

function Trouble({ doc }: { doc: Doc }) {
  const theirs = doc.conflict.value;
  if (theirs) {
    const choose = () => void openDialog((close) => <Conflict doc={doc} theirs={theirs} close={close} />);
    return (
      <Notice
        tone="warning"
        actions={
          <Button small onClick={choose}>
            Compare and choose
          </Button>
        }
      >
        <b>{fileName(doc.file)}</b> was {theirs.text === null ? "deleted" : "changed"} somewhere else while
        you were editing it. Nothing has been overwritten, and your text is not saved yet.
      </Notice>
    );
  }
  if (!doc.failure.value || !doc.unsaved) return null;
  return (
    <Notice
      tone="error"
      actions={
        <Button small onClick={() => void doc.save()}>
          Try again
        </Button>
      }
    >
      <Prose text={doc.failure.value} /> Your text is kept in this browser.
    </Notice>
  );
}

/** The lines of each text from the first that differs to the last. */
function differing(one: string, other: string): [string, string] {
  const [left, right] = [one.split("\n"), other.split("\n")];
  let [start, end] = [0, 0];
  const shorter = Math.min(left.length, right.length);
  while (start < shorter && left[start] === right[start]) start++;
  while (start + end < shorter && left.at(-1 - end) === right.at(-1 - end)) end++;
  const cut = (lines: string[]) => lines.slice(start, lines.length - end).join("\n");
  return [cut(left), cut(right)];
}

async function saveCopy(doc: Doc): Promise<string> {
  for (let number = 1; number <= MOST_COPIES; number++) {
    const file = doc.file.replace(/(\.\w+)$/, `-mine${number > 1 ? `-${number}` : ""}$1`);
    const reply = await call<object>("files.save", { file, text: doc.text.value, version: null });
    if (!("conflict" in reply)) return file;
  }
  throw new Error("There are too many copies of this file already.");
}

function Conflict({ doc, theirs, close }: { doc: Doc; theirs: OnDisk; close: () => void }) {
  const [mine, other] = differing(doc.text.value, theirs.text ?? "");
  function keep(text: string) {
    doc.settle(theirs, text);
    close();
  }
  const keepBoth = () =>
    saveCopy(doc).then((file) => {
      tell(`Your text is saved as \`${fileName(file)}\`.`);
      keep(theirs.text ?? "");
    }, tellFailure);
  return (
    <Dialog title={`Two versions of ${fileName(doc.file)}`} onClose={close} wide>
      <p class="soft">These are the lines in which they differ.</p>
      <div class="versions">
        <section>
          <h3>Yours, in this tab</h3>
          <pre tabIndex={0}>{mine || "(no such lines)"}</pre>
          <Button onClick={() => keep(doc.text.value)}>Keep mine</Button>
        </section>
        <section>
          <h3>The file, as it is now</h3>
          <pre tabIndex={0}>{theirs.text === null ? "(deleted)" : other || "(no such lines)"}</pre>
          <Button onClick={() => keep(theirs.text ?? "")}>Keep the file’s</Button>
        </section>
      </div>
      <footer class="actions">
        <Button look="primary" icon="copy" onClick={() => void keepBoth()}>
          Keep both: save mine as a copy
        </Button>
      </footer>
    </Dialog>
  );
}
