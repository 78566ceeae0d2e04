/** Saves the story of the game as a page to read or to send round. */
import { saveFile } from "../core/saveFile";
import { Button } from "../ui/Button";
import { act } from "./link";
import { t } from "./words";

export function RecapButton({ withSecrets = false }: { withSecrets?: boolean }) {
  async function save() {
    const recap = await act(withSecrets ? "gmRecap" : "recap", {});
    if (recap) saveFile(recap.name, recap.html);
  }
  return (
    <Button icon="download" onClick={() => void save()}>
      {withSecrets ? t("Recap with private notes") : t("Save a recap")}
    </Button>
  );
}
