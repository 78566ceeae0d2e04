import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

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
      <label class="value-filter">
        <Icon name="search" />
        <input
          class="input"
          type="search"
          aria-label={label}
          placeholder={label}
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      </label>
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
