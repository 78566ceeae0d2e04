import { signal } from "@preact/signals";
import { ask } from "../../core/live";
import { Button } from "../../ui/Button";
import { tell, tellFailure, tellTrouble } from "../../ui/Toasts";
import { state } from "../link";
import { t } from "../words";
import { showTable } from "./setup";

export interface Party {
  file: string;
  names: string[];
  players: number;
}

/** The file of the party that the lobby begins with. */
export const chosenParty = signal("");

async function carryOn(table: string): Promise<void> {
  const { file, note } = await ask<{ file: string; note: string }>("parties.take", { table });
  chosenParty.value = file;
  tell(t("The party is saved in `{file}`.", { file }));
  if (note) tellTrouble(note);
  showTable();
}

function beginAfresh(): void {
  chosenParty.value = "";
  showTable();
}

/** The buttons that lead from this game to the next. */
export function NextGame() {
  const host = state.value?.host;
  return (
    <>
      {host?.hasParty && (
        <Button icon="person" onClick={() => void carryOn(host.save).catch(tellFailure)}>
          {t("Carry on with this party")}
        </Button>
      )}
      <Button look="primary" icon="play" onClick={beginAfresh}>
        {t("Another game")}
      </Button>
    </>
  );
}
