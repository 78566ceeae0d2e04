/** Before the table: who plays which seat, or which saved game goes on. */
import { useEffect, useState } from "preact/hooks";
import { asFailure, type RequestFailed } from "../../core/requests";
import { useLive } from "../../core/live";
import { project } from "../../core/project";
import { go, within } from "../../core/route";
import { counted } from "../../core/words";
import { Cover } from "../../home/Cover";
import { Mistake } from "../../project/Mistakes";
import { Button } from "../../ui/Button";
import { Busy, Failure } from "../../ui/States";
import { rememberLanguage } from "../link";
import { words } from "../words";
import { chosenParty, type Party } from "./NextGame";
import { HowToShare, type Player, PlayerChoice, USUAL_BOT } from "./PlayerChoice";
import { openTable, type Setup, toInvite } from "./setup";

const MOST_SAVES = 12;
const NEED_EVALUATION = ["greedy", "planner"];

export function Lobby() {
  const { data, failure } = useLive<Setup>("tables.setup");
  const [refusal, setRefusal] = useState<RequestFailed | null>(null);
  const [isOpening, setOpening] = useState(false);
  useEffect(() => void (words.value = {}), []);
  function open(params: object) {
    setOpening(true);
    rememberLanguage(null);
    openTable(params)
      .catch((error: unknown) => setRefusal(asFailure(error)))
      .finally(() => setOpening(false));
  }
  const trouble = failure ?? refusal;
  const about = project.value;
  return (
    <main class="lobby">
      <Button look="quiet" icon="left" onClick={() => go(within({}))}>
        Back to the rules
      </Button>
      <div class="lobby-card">
        {about && <Cover name={about.base?.name ?? about.name} />}
        <div>
          <h1>{about?.name ?? data?.name}</h1>
          {about?.text && <p class="soft">{about.text}</p>}
          {trouble && <Failure failure={trouble} />}
          {trouble?.diagnostics.slice(0, 1).map((each) => (
            <Mistake key={each} diagnostic={each} />
          ))}
          {data ? (
            <NewGame setup={data} isOpening={isOpening} open={open} />
          ) : (
            !failure && <Busy>Setting the table</Busy>
          )}
        </div>
      </div>
      {data && data.saves.length > 0 && (
        <section class="saved-games" aria-labelledby="saved-games">
          <h2 id="saved-games">Your games</h2>
          <ul>
            {data.saves.slice(0, MOST_SAVES).map(({ file, when, moves, isOver }) => (
              <li key={file}>
                <button type="button" disabled={isOpening} onClick={() => open({ save: file })}>
                  <b>{new Date(when).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}</b>
                  <span class="faint">{`${counted(moves, "move")} · ${file}`}</span>
                  <span class={isOver ? "badge" : "badge accent"}>{isOver ? "Over" : "Go on"}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </main>
  );
}

interface NewGameProps {
  setup: Setup;
  isOpening: boolean;
  open: (params: object) => void;
}

function NewGame({ setup, isOpening, open }: NewGameProps) {
  const { players, bots, languages, sharing } = setup;
  const [wantedCount, setCount] = useState<number | null>(null);
  const parties = useLive<Party[]>("parties.listing").data ?? [];
  const [chosen, setChosen] = useState<Record<string, Player>>({});
  const party = parties.find((each) => each.file === chosenParty.value);
  const count = wantedCount ?? Math.min(Math.max(party?.players ?? 0, players.min), players.max);
  const seats = setup.seats[count] ?? [];
  const yours = seats.find((seat) => seat.number === 0) ?? seats[0];
  // Without an evaluation, only a bot that plays games out can tell a good move.
  const usualBot: Player = setup.hasEvaluation ? USUAL_BOT : { sort: "bot", bot: "search" };
  const playerOf = (id: string): Player => chosen[id] ?? (id === yours?.id ? { sort: "here" } : usualBot);
  const lacksEvaluation =
    !setup.hasEvaluation &&
    seats
      .map(({ id }) => playerOf(id))
      .some((each) => each.sort === "bot" && NEED_EVALUATION.includes(each.bot));
  const spoken = languages.find(({ code }) => code && navigator.language.startsWith(code)) ?? languages[0];

  function start(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const seated = seats.map(({ id }) => [id, playerOf(id)] as const);
    toInvite.splice(
      0,
      Infinity,
      ...seated.filter(([, player]) => player.sort === "friend").map(([id]) => id),
    );
    open({
      players: count,
      bring: party?.file,
      bots: Object.fromEntries(
        seated.flatMap(([id, player]) => (player.sort === "bot" ? [[id, player.bot]] : [])),
      ),
      askDice: form.has("askDice"),
      askCards: form.has("askCards"),
      lang: form.get("lang") ?? "",
    });
  }

  return (
    <form onSubmit={start}>
      {players.max > players.min && (
        <div class="lobby-row">
          <b id="players">Players</b>
          <div class="segmented" role="group" aria-labelledby="players">
            {Object.keys(setup.seats).map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={Number(each) === count}
                onClick={() => setCount(Number(each))}
              >
                {each}
              </button>
            ))}
          </div>
        </div>
      )}
      {seats.map(({ id, name }) => (
        <div key={id} class="lobby-row">
          <b>{name}</b>
          <PlayerChoice
            seatName={name}
            player={playerOf(id)}
            bots={bots}
            sharing={sharing}
            onChoose={(player) => setChosen({ ...chosen, [id]: player })}
          />
        </div>
      ))}
      {lacksEvaluation && (
        <p class="faint">
          This game has no <code>evaluation</code> to tell bots how well they stand, so this bot sees only an
          immediate win or loss. Search needs none, but is slower.
        </p>
      )}
      {parties.length > 0 && (
        <label class="lobby-row">
          <b>Party</b>
          <select
            class="input"
            value={party?.file ?? ""}
            onChange={(event) => (chosenParty.value = event.currentTarget.value)}
          >
            <option value="">A new one</option>
            {parties.map(({ file, names }) => (
              <option key={file} value={file}>{`${names.join(", ")} (${file})`}</option>
            ))}
          </select>
        </label>
      )}
      {party && (
        <p class="faint">
          For another adventure, open that one and press Play: the party is offered there too.
        </p>
      )}
      {languages.length > 1 && (
        <label class="lobby-row">
          <b>Language</b>
          <select class="input" name="lang">
            {languages.map(({ code, name }) => (
              <option key={code} value={code} selected={code === spoken?.code || undefined}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {setup.hasDice && (
        <label class="large-tick">
          <input type="checkbox" name="askDice" />I roll real dice
        </label>
      )}
      {setup.hasCards && (
        <label class="large-tick">
          <input type="checkbox" name="askCards" />I draw real cards
        </label>
      )}
      <Button look="primary" icon="play" type="submit" disabled={isOpening}>
        {isOpening ? "Setting up…" : "Start the game"}
      </Button>
      {!sharing && seats.length > 1 && <HowToShare />}
    </form>
  );
}
