/** What happens to files that are dropped on the page, or chosen with a button. */
import { signal } from "@preact/signals";
import { call } from "../core/connection";
import { RequestFailed } from "../core/requests";
import { go, projectId } from "../core/route";
import { counted } from "../core/words";
import { beginProject } from "../home/NewProject";
import { ownProject } from "../project/ownProject";
import { openDialog } from "../ui/Dialog";
import { tell, tellFailure } from "../ui/Toasts";
import { SheetDialog } from "./SheetDialog";
import { upload } from "./transfer";

const PACKS = [".rulebrew", ".zip"];
const SHEETS = [".csv", ".tsv", ".xlsx", ".ods"];

interface Unpacked {
  project: string;
  folder: string;
  leftOut: string[];
}

/** The name of the pack that is being unpacked. */
export const unpacking = signal("");

export function chooseFiles(): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.accept = [...SHEETS, ...PACKS].join();
  input.onchange = () => void takeFiles([...(input.files ?? [])]);
  input.click();
}

export async function takeFiles(files: File[]): Promise<void> {
  // A new project is known to be the user's own before its first check says so.
  let own: string | undefined;
  for (const file of files) {
    const isOneOf = (endings: string[]) => endings.some((each) => file.name.toLowerCase().endsWith(each));
    if (isOneOf(PACKS)) {
      await unpack(file.name, () => upload("sharing.open_uploaded", file));
    } else if (isOneOf(SHEETS)) {
      if (!(own && own === projectId.value) && !(await projectFor(file))) return;
      own = projectId.value;
      await openDialog((close) => <SheetDialog key={file} file={file} close={close} />);
    } else {
      const remedy = "Save a spreadsheet as .xlsx, .ods or CSV UTF-8.";
      tellFailure(
        new RequestFailed(`\`${file.name}\` is no pack or spreadsheet that Rulebrew reads. ${remedy}`),
      );
    }
  }
}

function projectFor(sheet: File): Promise<boolean> {
  if (projectId.value) return ownProject();
  const about = `The rows of ${sheet.name} go into a house rule. The game itself stays as it is.`;
  return beginProject({ sort: "house-rule", about, name: sheet.name.replace(/\.\w+$/, "") });
}

export function openListedPack(name: string): Promise<void> {
  return unpack(name, () => call("sharing.open_listed", { name }));
}

async function unpack(name: string, request: () => Promise<Unpacked>): Promise<void> {
  unpacking.value = name;
  try {
    const { project, folder, leftOut } = await request();
    go({ project });
    const rest = leftOut.length
      ? ` ${counted(leftOut.length, "file")} without rules stayed in the pack.`
      : "";
    tell(`Unpacked into the folder \`${folder}\`.${rest}`);
  } catch (error) {
    tellFailure(error);
  } finally {
    unpacking.value = "";
  }
}
