import { seatColour, tint } from "../scene/colours";
import { Icon } from "../ui/Icon";
import { state } from "./link";

/** A seat's colour with its number. It stands beside the name, so it only decorates. */
export function SeatDot({ seat }: { seat: string }) {
  const table = state.value;
  const number = table?.seats.find((each) => each.id === seat)?.number ?? null;
  return (
    <span class="seat-dot tinted" style={tint(table && seatColour(table.scene, seat))} aria-hidden="true">
      {number === null ? <Icon name="crown" /> : number + 1}
    </span>
  );
}
