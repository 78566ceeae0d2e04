import { Dialog, openDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

const MOD = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

const KEYS: [string, string][] = [
  ["Ctrl+Space", "Suggest what can stand here"],
  ["F1", "Explain the word at the cursor"],
  [`F12 or ${MOD}+click`, "Go to where a name is defined"],
  ["Shift+F12", "List where it is used"],
  ["F2", "Rename it everywhere"],
  ["F8", "Go to the next mistake"],
  [`${MOD}+.`, "Mend the mistake on this line"],
  [`${MOD}+F`, "Find and replace"],
  [`${MOD}+/`, "Turn lines into comments, and back"],
  ["Tab or Shift+Tab", "Move lines in or out"],
  ["Enter", "In a locked file: change this in my house rule"],
  ["F6, or Esc then Tab", "Leave the editor"],
];

export function showKeys(): void {
  void openDialog((close) => (
    <Dialog title="Keys and marks" onClose={close}>
      <dl class="keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              {keys.split(/( or | then )/).map((each, at) => (at % 2 ? each : <kbd key={at}>{each}</kbd>))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
        <div>
          <dt class="tally error">
            <Icon name="error" />
          </dt>
          <dd>A mistake. Point at it to see why</dd>
        </div>
        <div>
          <dt>
            <span class="unreached" />
          </dt>
          <dd>No scenario reaches this</dd>
        </div>
      </dl>
    </Dialog>
  ));
}
