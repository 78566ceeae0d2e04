/** The open project's rules as a page for the table. */
import "./tools.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { address } from "../core/connection";
import { documents, revision, saveAll } from "../core/documents";
import { useLive } from "../core/live";
import { project } from "../core/project";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Busy, Failure, Notice } from "../ui/States";

function languageName(code: string): string {
  try {
    return new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

export function PrintedRules({ onClose }: { onClose: () => void }) {
  const [lang, setLang] = useState("");
  const [languages, setLanguages] = useState<string[]>([]);
  const [isSaved, setSaved] = useState(false);
  const [loaded, setLoaded] = useState("");
  const frame = useRef<HTMLIFrameElement>(null);
  const { data, failure } = useLive<{ languages: string[] }>("tools.printable", { lang });
  // The frame shows what is on disk.
  useEffect(() => void saveAll().then(() => setSaved(true)), []);
  useEffect(() => void (data && setLanguages(data.languages)), [data]);
  const { id = "", name = "Rules" } = project.value ?? {};
  const source = address("/printed", { project: id, lang, revision: String(revision.value) });
  const isReady = loaded === source && !failure;
  return (
    <Dialog title="Printed rules" wide onClose={onClose}>
      <div class="printed">
        <div class="actions">
          {languages.length > 0 && (
            <label>
              Language
              <select class="input" value={lang} onChange={(event) => setLang(event.currentTarget.value)}>
                <option value="">As written</option>
                {languages.map((code) => (
                  <option key={code} value={code}>
                    {languageName(code)}
                  </option>
                ))}
              </select>
            </label>
          )}
          <a
            class="button"
            href={isReady ? source : undefined}
            aria-disabled={!isReady}
            download={`${name}${lang && ` (${lang})`}.html`}
          >
            <Icon name="download" />
            Download
          </a>
          <Button
            look="primary"
            icon="print"
            disabled={!isReady}
            onClick={() => frame.current?.contentWindow?.print()}
          >
            Print
          </Button>
        </div>
        {isSaved && documents.value.some((doc) => doc.unsaved) && (
          <Notice tone="warning">Some changes could not be saved, and are not on this page.</Notice>
        )}
        <div class="printed-sheet">
          {failure ? <Failure failure={failure} /> : !isReady && <Busy>Writing the rules out</Busy>}
          {data && isSaved && !failure && (
            <iframe
              key={source}
              ref={frame}
              title={`The rules of ${name}`}
              src={source}
              hidden={!isReady}
              onLoad={() => setLoaded(source)}
            />
          )}
        </div>
      </div>
    </Dialog>
  );
}
