import { BalanceButton } from "../balance/BalancePage";
import { redo, redoable, undo, undoable } from "../core/changes";
import { documents } from "../core/documents";
import { project } from "../core/project";
import { href } from "../core/route";
import { ShareButtons } from "../sharing/ShareButtons";
import { PlayButton } from "../table/host/PlayButtons";
import { ToolButtons } from "../tools/ToolButtons";
import { Brand, HelpButton, ThemeButton } from "../ui/Brand";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { tellFailure } from "../ui/Toasts";
import { ownProject } from "./ownProject";

export function TopBar() {
  const open = project.value;
  return (
    <header class="top-bar">
      <Brand />
      {open && (
        <div class="title">
          <h1>{open.name}</h1>
          {open.base && (
            <p>
              House rule for <a href={href({ project: open.base.id })}>{open.base.name}</a>
            </p>
          )}
        </div>
      )}
      {open?.own && <Editing />}
      {open && !open.own && (
        <Button look="primary" small icon="flask" onClick={() => void ownProject()}>
          Make a house rule
        </Button>
      )}
      <div class="tools">
        {open && <BalanceButton />}
        {open && <PlayButton />}
        {open && <ToolButtons />}
        {open && <ShareButtons />}
        <HelpButton />
        <ThemeButton />
      </div>
    </header>
  );
}

function Editing() {
  const [last, next] = [undoable.value.at(-1), redoable.value.at(-1)];
  const unsaved = documents.value.some((doc) => doc.unsaved);
  return (
    <div class="editing">
      <Button
        look="quiet"
        icon="undo"
        label={last ? `Undo: ${last.title}` : "Undo"}
        disabled={!last}
        onClick={() => void undo().catch(tellFailure)}
      />
      <Button
        look="quiet"
        icon="redo"
        label={next ? `Redo: ${next.title}` : "Redo"}
        disabled={!next}
        onClick={() => void redo().catch(tellFailure)}
      />
      <span class="save-state" data-testid="save-state">
        <Icon name={unsaved ? "pencil" : "check"} />
        {unsaved ? "Not saved yet" : "Saved"}
      </span>
    </div>
  );
}
