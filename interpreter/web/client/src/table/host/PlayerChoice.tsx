import { titled } from "../../core/words";
import { Icon } from "../../ui/Icon";
import { t } from "../words";

/** Who has a seat: a person at this screen, a friend by link, or the bot of this name. */
export type Player = { sort: "here" } | { sort: "friend" } | { sort: "bot"; bot: string };

export const USUAL_BOT: Player = { sort: "bot", bot: "greedy" };

interface Props {
  seatName: string;
  player: Player;
  bots: { name: string; text: string }[];
  sharing: boolean;
  onChoose: (player: Player) => void;
}

export function PlayerChoice({ seatName, player, bots, sharing, onChoose }: Props) {
  const ways = [
    { way: { sort: "here" }, icon: "person", title: t("At this screen") },
    ...(sharing ? ([{ way: { sort: "friend" }, icon: "link", title: t("A friend") }] as const) : []),
    { way: USUAL_BOT, icon: "bot", title: t("A bot") },
  ] as const;
  return (
    <div class="player-choice">
      <div class="segmented" role="group" aria-label={t("Who plays {name}?", { name: seatName })}>
        {ways.map(({ way, icon, title }) => (
          <button
            key={way.sort}
            type="button"
            aria-pressed={way.sort === player.sort}
            onClick={() => way.sort !== player.sort && onChoose(way)}
          >
            <Icon name={icon} />
            {title}
          </button>
        ))}
      </div>
      {player.sort === "bot" && (
        <select
          class="input"
          aria-label={t("The bot for {name}", { name: seatName })}
          title={bots.find((each) => each.name === player.bot)?.text}
          value={player.bot}
          onChange={(event) => onChoose({ sort: "bot", bot: event.currentTarget.value })}
        >
          {[...new Set([...bots.map((each) => each.name), player.bot])].map((name) => (
            <option key={name} value={name} title={bots.find((each) => each.name === name)?.text}>
              {titled(name)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export function HowToShare() {
  return (
    <p class="faint">
      {t("To play with friends on their phones, start Rulebrew with:")} <code>rulebrew serve --share</code>
    </p>
  );
}
