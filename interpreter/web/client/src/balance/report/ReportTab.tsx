/** Lets bots playtest the open project, and shows what they find as the games come. */
import "./report.css";
import { useLive } from "../../core/live";
import { classes, counted } from "../../core/words";
import { BOTS } from "../../impact/WholeGames";
import { Button } from "../../ui/Button";
import { Options } from "../../ui/Options";
import { Prose } from "../../ui/Prose";
import { Empty, Failure, Notice } from "../../ui/States";
import { Findings } from "./Findings";
import {
  bot,
  failure,
  isOutdated,
  players,
  playMore,
  progress,
  report,
  stage,
  start,
  stop,
} from "./playtest";
import { Rankings } from "./Rankings";
import type { Report } from "./types";

const BOT_CHOICES = { "": "As suits the game", ...BOTS };

interface Table {
  playable: boolean;
  players: [number, number];
}

export function ReportTab() {
  const table = useLive<Table>("playtest.table");
  const found = report.value;
  if (table.data && !table.data.playable) {
    return (
      <Empty icon="bot" title="There is no whole game to play yet">
        <p>
          <Prose text="Bots begin with the phase named `game`. Add one under `phases`, and they can playtest it." />
        </p>
      </Empty>
    );
  }
  const trouble = failure.value ?? table.failure;
  return (
    <>
      <Controls range={table.data?.players} />
      {trouble && <Failure failure={trouble} />}
      {isOutdated.value && (
        <Notice tone="warning">The rules have changed since these games were played.</Notice>
      )}
      {found ? (
        <Results found={found} />
      ) : (
        <Empty
          icon="bot"
          title={stage.value === "playing" ? "Playing the first games…" : "What is too strong?"}
        >
          <p>
            Bots play your game hundreds of times. You learn whether a seat has an edge, which heroes, cards
            and items win or lose games, and what is never used.
          </p>
        </Empty>
      )}
    </>
  );
}

function Controls({ range }: { range?: [number, number] }) {
  const [fewest, most] = range ?? [0, 0];
  const isPlaying = stage.value === "playing";
  const counts = Array.from({ length: most - fewest + 1 }, (_, at) => fewest + at);
  return (
    <div class="playtest-controls">
      <label class="field">
        <span>Bots play</span>
        <select
          class="input"
          value={bot.value ?? ""}
          disabled={isPlaying}
          onChange={(event) => (bot.value = event.currentTarget.value || null)}
        >
          <Options pairs={Object.entries(BOT_CHOICES)} />
        </select>
      </label>
      {most > fewest && (
        <label class="field">
          <span>Players</span>
          <select
            class="input"
            value={players.value ?? fewest}
            disabled={isPlaying}
            onChange={(event) => (players.value = Number(event.currentTarget.value))}
          >
            {counts.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      )}
      <Button
        look={isPlaying ? undefined : "primary"}
        icon={isPlaying ? "stop" : "play"}
        onClick={isPlaying ? stop : start}
      >
        {isPlaying ? "Stop" : report.value ? "Playtest again" : "Playtest"}
      </Button>
    </div>
  );
}

function Status({ found }: { found: Report }) {
  const isPlaying = stage.value === "playing";
  const played = `${counted(found.games, "game")} of ${counted(found.players, "player")}, ${found.bot} bots`;
  return (
    <div class="playtest-status">
      <p role={isPlaying ? undefined : "status"}>
        {isPlaying ? `So far: ${played}` : stage.value === "stopped" ? `Stopped after ${played}` : played}
      </p>
      {isPlaying ? (
        <progress aria-label="Games played" value={progress.value} />
      ) : (
        <Button small icon="add" disabled={isOutdated.value} onClick={() => playMore(found)}>
          Play {counted(4 * found.games, "game")} to be surer
        </Button>
      )}
    </div>
  );
}

function Results({ found }: { found: Report }) {
  return (
    <div class={classes("playtest", isOutdated.value && "outdated")}>
      <Status found={found} />
      <Findings cards={found.cards} stage={stage.value} />
      <Rankings rankings={found.rankings.filter((each) => each.entries.length > 0)} />
      {found.overview.length > 0 && (
        <section aria-labelledby="playtest-overview">
          <h3 id="playtest-overview">How it plays</h3>
          <dl class="playtest-overview">
            {found.overview.map(({ topic, text }) => (
              <div key={topic}>
                <dt>{topic}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      <section aria-labelledby="playtest-caveats">
        <h3 id="playtest-caveats">What these games cannot tell</h3>
        <ul class="playtest-caveats">
          {found.caveats.map((text, at) => (
            <li key={at}>
              <Prose text={text} />
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
