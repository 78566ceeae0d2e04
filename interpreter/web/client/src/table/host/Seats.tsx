/** Who has which seat in a game under way, and the links for friends. */
import { Button } from "../../ui/Button";
import { Dialog, openDialog } from "../../ui/Dialog";
import { tell, tellFailure } from "../../ui/Toasts";
import { act, request, state } from "../link";
import type { HostState, Seat } from "../protocol";
import { SeatDot } from "../SeatDot";
import { t } from "../words";
import { HowToShare, type Player, PlayerChoice } from "./PlayerChoice";

// The light border that a camera needs around a QR code.
const QUIET_ZONE = 4;

type Link = NonNullable<HostState["links"]>[number];

export function showSeats(): void {
  void openDialog((close) => <Seats onClose={close} />);
}

async function hand({ id: seat, bot, invited }: Seat, player: Player): Promise<void> {
  if (invited) await request("withdraw", { seat });
  if (player.sort === "friend") await request("invite", { seat });
  if (bot || player.sort === "bot")
    await request("giveSeat", { seat, bot: player.sort === "bot" ? player.bot : null });
}

function Seats({ onClose }: { onClose: () => void }) {
  const table = state.value;
  if (!table?.host) return null;
  const { links, bots } = table.host;
  const linkOf = (seat: string | null) => links?.find((each) => each.seat === seat);
  const onlookers = linkOf(null);
  return (
    <Dialog title={t("Seats")} onClose={onClose} wide>
      <ul class="seat-list">
        {table.seats.map((seat) => {
          const { id, name, bot, invited, present } = seat;
          const link = linkOf(id);
          return (
            <li key={id}>
              <b>
                <SeatDot seat={id} />
                {name}
              </b>
              <PlayerChoice
                seatName={name}
                player={bot ? { sort: "bot", bot } : { sort: invited ? "friend" : "here" }}
                bots={bots}
                sharing={links !== null}
                onChoose={(player) => void hand(seat, player).catch(tellFailure)}
              />
              {!bot && !invited && id !== table.you && (
                <Button
                  look="quiet"
                  small
                  icon="eye"
                  onClick={() => void act("sit", { seat: id }).then(onClose)}
                >
                  {t("See as {name}", { name })}
                </Button>
              )}
              {link && <Invitation link={link} name={name} present={present} />}
            </li>
          );
        })}
        {links && (
          <li>
            <b>{t("Onlookers")}</b>
            {onlookers ? (
              <Invitation link={onlookers} name={t("Onlookers")} />
            ) : (
              <Button icon="link" onClick={() => void act("invite", { seat: null })}>
                {t("Make a link")}
              </Button>
            )}
          </li>
        )}
      </ul>
      {links ? (
        <p class="faint">
          {t("Whoever has a link has its seat. Use this only on a network that you trust.")}
        </p>
      ) : (
        <HowToShare />
      )}
    </Dialog>
  );
}

function Invitation({
  link: { seat, address, qr },
  name,
  present,
}: {
  link: Link;
  name: string;
  present?: boolean;
}) {
  const squares = qr.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = qr.length + 2 * QUIET_ZONE;
  const copy = () =>
    navigator.clipboard.writeText(address).then(() => tell(t("The link is copied.")), tellFailure);
  return (
    <div class="invitation">
      <svg
        viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
        role="img"
        aria-label={t("The QR code for {name}", { name })}
      >
        <path d={squares.join("")} />
      </svg>
      <div>
        {present !== undefined && (
          <span class={present ? "badge good" : "badge"}>
            {present ? t("At the table") : t("Not here yet")}
          </span>
        )}
        <p class="soft">{t("Point a phone's camera at the code, or send the link.")}</p>
        <input class="input" readOnly aria-label={t("The link for {name}", { name })} value={address} />
        <div class="actions">
          <Button small icon="copy" onClick={() => void copy()}>
            {t("Copy")}
          </Button>
          <Button small icon="close" onClick={() => void act("withdraw", { seat })}>
            {t("Withdraw")}
          </Button>
        </div>
      </div>
    </div>
  );
}
