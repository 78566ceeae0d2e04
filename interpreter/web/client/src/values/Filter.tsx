import { Button } from "../ui/Button";
import { Search } from "../ui/Search";

interface Props {
  label: string;
  filter: string;
  setFilter: (filter: string) => void;
  /** How many differ from the base. */
  changed: number;
  onlyChanged: boolean;
  setOnlyChanged: (only: boolean) => void;
}

export function Filter({ label, filter, setFilter, changed, onlyChanged, setOnlyChanged }: Props) {
  return (
    <>
      <Search label={label} value={filter} onInput={setFilter} />
      {(changed > 0 || onlyChanged) && (
        <Button
          look="quiet"
          small
          icon="pencil"
          aria-pressed={onlyChanged}
          onClick={() => setOnlyChanged(!onlyChanged)}
        >
          Only changed ({changed})
        </Button>
      )}
    </>
  );
}
