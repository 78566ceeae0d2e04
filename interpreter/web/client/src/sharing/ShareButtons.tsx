/** The top bar's buttons for files that come in and go out. */
import { useState } from "preact/hooks";
import { asFailure, type RequestFailed } from "../core/requests";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/States";
import { tell } from "../ui/Toasts";
import { chooseFiles } from "./takeFiles";
import { download } from "./transfer";

const DOWNLOADS = [
  {
    method: "sharing.pack",
    icon: "book",
    title: "Download a pack",
    about:
      "One file with these rules and their spreadsheets and scenarios. A friend drops it on their workbench.",
  },
  {
    method: "sharing.workbook",
    icon: "grid",
    title: "Download a workbook",
    about: "A tab for each catalog, for Excel or LibreOffice. Edit it, and drop it on a house rule.",
  },
] as const;

export function ShareButtons() {
  return (
    <>
      <Button look="quiet" icon="upload" title="Bring in a spreadsheet or a pack" onClick={chooseFiles}>
        Import
      </Button>
      <Button
        look="quiet"
        icon="download"
        onClick={() => void openDialog((close) => <Share close={close} />)}
      >
        Share
      </Button>
    </>
  );
}

function Share({ close }: { close: () => void }) {
  const [busy, setBusy] = useState("");
  const [failure, setFailure] = useState<RequestFailed | null>(null);

  async function begin(method: string) {
    if (busy) return;
    setBusy(method);
    try {
      tell(`\`${await download(method)}\` is in your downloads.`);
      close();
    } catch (error) {
      setFailure(asFailure(error));
      setBusy("");
    }
  }

  return (
    <Dialog title="Share" onClose={close}>
      {DOWNLOADS.map(({ method, icon, title, about }) => (
        <button key={method} type="button" class="download-choice" onClick={() => void begin(method)}>
          {busy === method ? <span class="spinner" /> : <Icon name={icon} />}
          <strong>{title}</strong>
          <span class="soft">{about}</span>
        </button>
      ))}
      {failure && <Failure failure={failure} />}
    </Dialog>
  );
}
