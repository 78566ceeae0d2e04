/** Says which file is shown and whose it is, and what can be done with it. */
import { openSearchPanel } from "@codemirror/search";
import type { EditorView } from "@codemirror/view";
import { useMemo } from "preact/hooks";
import { type Doc, fileTitle, isOwnFile } from "../core/documents";
import { check, isPartOfBase, project } from "../core/project";
import { href, route, within } from "../core/route";
import type { Project } from "../core/types";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { GuideButton } from "../ui/ManualLink";
import { addRule } from "./Additions";
import { cursor, isSpreadsheet } from "./editorState";
import { topicAt } from "./guides";
import { changePart, lastKey, type Part, partsAt } from "./houseRule";
import { showKeys } from "./Keys";

function owner(file: string, open: Project, isLocked: boolean): string {
  if (!isLocked) return file === open.id && open.sort === "house-rule" ? "Your house rule" : "Your file";
  if (file === open.id || !open.base) return `Part of ${open.name}`;
  return isPartOfBase(file) ? `Part of ${open.base.name}` : "Your house rule builds on this";
}

function GuideAtCursor({ file, view }: { file: string; view: EditorView }) {
  const line = (cursor.value?.line ?? 0) + 1;
  // Without the guide's title, so that the header keeps still while the cursor moves.
  return (
    <GuideButton page={isSpreadsheet(file) ? "guides/spreadsheets" : topicAt(view.state.doc, line).guide} />
  );
}

export function FileHeader(props: { file: string; view: EditorView | null; isLocked: boolean }) {
  const { file, view, isLocked } = props;
  const open = project.value;
  if (!open) return null;
  return (
    <header class="file-header">
      <div>
        <h2>{fileTitle(file)}</h2>
        <p>
          <span class={isLocked ? "badge" : "badge accent"}>
            <Icon name={isLocked ? "lock" : "pencil"} />
            {owner(file, open, isLocked)}
          </span>
          <span class="path">{file.replace(/^(bundled|outside):/, "")}</span>
        </p>
      </div>
      {check.value.data?.rules.includes(file) && (
        <Button small icon="add" onClick={() => void addRule(file)}>
          Add a rule
        </Button>
      )}
      {view && <GuideAtCursor file={file} view={view} />}
      <Button
        look="quiet"
        small
        icon="search"
        label="Find in this file"
        onClick={() => view && openSearchPanel(view)}
      />
      <Button look="quiet" small icon="info" label="Keys and marks" onClick={showKeys} />
    </header>
  );
}

export function LockedNotice({ file, parts }: { file: string; parts: Part[] }) {
  const { rule, detail } = partsAt(parts, cursor.value?.line ?? -1);
  const part = detail ?? rule;
  const base = project.value?.base;
  const holdsGamesRules = check.value.data?.rules.includes(file) && !(base && file === project.value?.id);
  return (
    <div class="file-notice" role="note">
      <p>
        {holdsGamesRules
          ? isSpreadsheet(file)
            ? "This stays as it is. Change its rows under Values."
            : "This stays as it is. Click a line to change it in your house rule."
          : "This file stays as it is."}{" "}
        {base && isOwnFile(base.id) && check.value.data?.locked.includes(base.id) && (
          <a href={href({ ...route.value, project: base.id, scenario: undefined })}>Edit the game itself</a>
        )}
      </p>
      {part && (
        <Button
          look="primary"
          small
          icon="pencil"
          label={`Change ${part.path} in my house rule`}
          onClick={() => changePart(part)}
        >
          Change {lastKey(part) === "do" ? "these steps" : <code>{lastKey(part)}</code>}
        </Button>
      )}
    </div>
  );
}

/** The next step for a house rule that had nothing in it when it was opened. It stays, so that nothing jumps. */
export function HouseRuleHint({ doc }: { doc: Doc }) {
  const wasEmpty = useMemo(() => !/^(change|add|insert|remove):/m.test(doc.text.peek()), []);
  const open = project.value;
  if (!wasEmpty || open?.id !== doc.file || !open.base) return null;
  return (
    <div class="file-notice" role="note">
      <p>
        To begin, pick a rule of{" "}
        <a href={href(within({ tab: "rules", file: open.base.id }))}>{open.base.name}</a> and press the pencil
        beside it, or add a rule of your own.
      </p>
    </div>
  );
}
