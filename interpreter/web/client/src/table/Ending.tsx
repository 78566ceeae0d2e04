import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";
import { seatName } from "./link";
import type { TableState } from "./protocol";
import { RecapButton } from "./Recap";
import { SeatDot } from "./SeatDot";
import { t } from "./words";

interface Props {
  table: TableState;
  ending: NonNullable<TableState["ending"]>;
  /** The host's buttons. */
  children?: ComponentChildren;
}

/** It takes the question's place, so that the last position stays in view. */
export function Ending({ table: { seats, you }, ending, children }: Props) {
  const { winners, scores } = ending;
  const order = [...new Set([...winners, ...Object.keys(scores)])];
  const ranked = order.flatMap((id) => seats.filter((seat) => seat.id === id));
  const names = winners.map(seatName).join(", ");
  const others = winners.length > 1 ? t("{names} win", { names }) : t("{names} wins", { names });
  const verdict = you && winners.includes(you) ? t("You win") : names ? others : t("No player wins");
  return (
    <section class="game-ending" role="status" aria-label={t("The game is over")}>
      <div>
        <p class="eyebrow">{ending.name || t("The game is over")}</p>
        <h2>{verdict}</h2>
        {ending.text && <p class="soft">{ending.text}</p>}
      </div>
      <ul>
        {ranked
          .filter(({ id }) => id in scores)
          .map(({ id, name }) => (
            <li key={id} class={winners.includes(id) ? "winner" : ""}>
              <SeatDot seat={id} />
              {name}
              <b>{scores[id]}</b>
              {winners.includes(id) && (
                <span role="img" aria-label={t("Winner")}>
                  <Icon name="crown" />
                </span>
              )}
            </li>
          ))}
      </ul>
      <div class="actions">
        {children}
        <RecapButton />
      </div>
    </section>
  );
}
