/** The start screen's list of the packs that lie in the folder. */
import { useLive } from "../core/live";
import { Button } from "../ui/Button";
import { openListedPack } from "./takeFiles";

export function PackShelf() {
  const { data } = useLive<string[]>("sharing.packs");
  if (!data?.length) return null;
  return (
    <section aria-labelledby="packs">
      <h2 id="packs">Packs in your folder</h2>
      <ul class="pack-shelf">
        {data.map((name) => (
          <li key={name}>
            <Button icon="book" onClick={() => void openListedPack(name)}>
              Unpack {name}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
