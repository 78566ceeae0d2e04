import type { ComponentChildren } from "preact";
import { Icon } from "../ui/Icon";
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
export function Ending({ table: { seats, you }, ending: { text, winners, scores }, children }: Props) {
  const ranked = seats
    .filter(({ id }) => winners.includes(id) || id in scores)
    .toSorted((one, other) => Number(winners.includes(other.id)) - Number(winners.includes(one.id)));
  return (
    <section class="game-ending" role="status" aria-label={t("The game is over")}>
      <div>
        <p class="eyebrow">{you && winners.includes(you) ? t("You win") : t("The game is over")}</p>
        <h2>{text}</h2>
      </div>
      <ul>
        {ranked.map(({ id, name }) => (
          <li key={id} class={winners.includes(id) ? "winner" : ""}>
            <SeatDot seat={id} />
            {name}
            {id in scores && <b>{scores[id]}</b>}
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
