/** The table's top bar, with undo and the menu of what is seldom needed. */
import type { ComponentChildren } from "preact";
import { isDark, switchTheme } from "../core/theme";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { tell } from "../ui/Toasts";
import { GameMaster, masterTitle } from "./GameMaster";
import { act, rememberLanguage, seatName, state } from "./link";
import type { TableState } from "./protocol";
import { RecapButton } from "./Recap";
import { listsEveryChange, switchEveryChange } from "./repeats";
import { SeatDot } from "./SeatDot";
import { t } from "./words";

export interface BarParts {
  /** Before the title, among the buttons, and in the options. */
  back?: ComponentChildren;
  tools?: ComponentChildren;
  options?: ComponentChildren;
}

export async function undo(): Promise<void> {
  if (!(await act("undo", {}))?.needsHost) return;
  if (!state.value?.host) return tell(t("The host has been asked to agree."));
  if (await openDialog<true>((close) => <UndoWarning close={close} />)) await act("undo", { agreed: true });
}

function UndoWarning({ close }: { close: (agreed?: true) => void }) {
  return (
    <Dialog title={t("Undo all the same?")} onClose={close}>
      <p>{t("Something hidden has been seen since. Everyone will be told that it was taken back.")}</p>
      <footer class="actions">
        <Button onClick={() => close()}>{t("Cancel")}</Button>
        <Button look="primary" onClick={() => close(true)}>
          {t("Undo")}
        </Button>
      </footer>
    </Dialog>
  );
}

export function TableBar({ table, back, tools, options }: BarParts & { table: TableState }) {
  const { title, phases, you, host } = table;
  return (
    <header class="table-bar">
      {back}
      <div class="title">
        <h1>{title}</h1>
        <p>{phases.slice(-2).join(" › ")}</p>
      </div>
      {!host && (
        <span class="you">
          {you && <SeatDot seat={you} />}
          {you ? seatName(you) : t("Onlooker")}
        </span>
      )}
      {(host ?? you) && (
        <>
          <Button
            look="quiet"
            icon="undo"
            label={t("Undo")}
            disabled={!table.canUndo}
            onClick={() => void undo()}
          />
          <Button
            look="quiet"
            icon="redo"
            label={t("Redo")}
            disabled={!table.canRedo}
            onClick={() => void act("redo", {})}
          />
        </>
      )}
      {table.isGameMaster && !table.ending && (
        <Button
          look="quiet"
          icon="wand"
          onClick={() => void openDialog((close) => <GameMaster onClose={close} />)}
        >
          {masterTitle()}
        </Button>
      )}
      {tools}
      <Button
        look="quiet"
        icon="sliders"
        label={t("Options")}
        onClick={() => void openDialog((close) => <Options onClose={close}>{options}</Options>)}
      />
    </header>
  );
}

function chooseLanguage(lang: string): void {
  rememberLanguage(lang);
  void act("language", { lang });
}

function Options({ onClose, children }: { onClose: () => void; children: ComponentChildren }) {
  const table = state.value;
  return (
    <Dialog title={t("Options")} onClose={onClose}>
      {table && table.languages.length > 1 && (
        <label class="field">
          <span>{t("Language")}</span>
          <select
            class="input"
            value={table.lang}
            onChange={(event) => chooseLanguage(event.currentTarget.value)}
          >
            {table.languages.map(({ code, name }) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <label class="large-tick">
        <input type="checkbox" checked={isDark.value} onChange={switchTheme} />
        {t("Dark colours")}
      </label>
      <label class="large-tick">
        <input type="checkbox" checked={listsEveryChange.value} onChange={switchEveryChange} />
        {t("List every change in the story")}
      </label>
      <div class="actions">
        <RecapButton />
        {table?.isGameMaster && <RecapButton withSecrets />}
      </div>
      {children}
    </Dialog>
  );
}
