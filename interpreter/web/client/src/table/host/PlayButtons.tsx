/** The ways from the workbench to the table. */
import { playable } from "../../core/project";
import { route } from "../../core/route";
import { Button } from "../../ui/Button";
import { tellFailure } from "../../ui/Toasts";
import { openTable, showTable } from "./setup";

export function PlayButton() {
  const { table } = route.value;
  return (
    <Button icon="play" disabled={!table && !playable.value} onClick={() => showTable(table)}>
      {table ? "Back to the game" : "Play"}
    </Button>
  );
}

export function ScenarioOnTable({ file, title }: { file: string; title: string }) {
  const open = () => openTable({ scenarioFile: file, scenarioTitle: title }).catch(tellFailure);
  return (
    <Button small icon="play" onClick={() => void open()}>
      Open on the table
    </Button>
  );
}
