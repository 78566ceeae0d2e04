import { batch } from "@preact/signals";
import { classes, counted } from "../core/words";
import { Button } from "../ui/Button";
import { Options } from "../ui/Options";
import { Failure } from "../ui/States";
import { bot, games, gamesState, gamesStopped, rounds, stage } from "./comparison";
import { Figures, Notes } from "./Figures";
import { Section } from "./Section";
import type { Figure, Games } from "./types";
import { byMovement, hasMoved } from "./wording";

const GAMES_WITHOUT_A_WIN = 50;

export const BOTS = {
  random: "At random",
  greedy: "One move ahead",
  planner: "A whole turn ahead",
  search: "Far ahead (slow)",
};

function playMore(): void {
  batch(() => {
    if (!gamesStopped.value) rounds.value++;
    gamesStopped.value = false;
  });
}

function chooseBot(name: string): void {
  batch(() => {
    bot.value = name;
    rounds.value = 1;
    gamesStopped.value = false;
    games.value &&= { ...games.value, stale: true };
  });
}

export function WholeGames({ compared }: { compared: boolean }) {
  const [found, state] = [games.value, gamesState.value];
  const isPlaying = state === "playing";
  return (
    <Section
      title="Whole games"
      tally={found && `${counted(found.games ?? 0, "game")}${compared ? " each way" : ""}`}
    >
      <div class="bots">
        <label>
          Bots play
          <select class="input" value={bot.value} onChange={(event) => chooseBot(event.currentTarget.value)}>
            <Options pairs={Object.entries(BOTS)} />
          </select>
        </label>
        <Button
          small
          icon={isPlaying ? "close" : "play"}
          disabled={stage.value !== "done"}
          onClick={isPlaying ? () => (gamesStopped.value = true) : playMore}
        >
          {isPlaying ? "Stop" : found ? "Play more" : "Play"}
        </Button>
      </div>
      {typeof state === "object" && <Failure failure={state} />}
      {found ? (
        <Results found={found} compared={compared} />
      ) : (
        <p class="soft">
          {isPlaying
            ? "Playing the first games…"
            : compared
              ? "These are played last."
              : "Let bots play, to see who wins how often."}
        </p>
      )}
    </Section>
  );
}

function Results({ found, compared }: { found: Games & { stale?: boolean }; compared: boolean }) {
  const { figures, players, warnings, stale } = found;
  const isMain = (each: Figure) =>
    each.group === "winner" ||
    (compared ? hasMoved(each) && each.group !== "action" : each.group !== "action");
  const main = figures
    .filter(isMain)
    .sort((one, other) => Number(other.group === "winner") - Number(one.group === "winner"));
  const rest = figures.filter((each) => !isMain(each));
  const verdict = figures.every((each) => each.verdict === "same")
    ? "No figure differed in any of these games."
    : figures.some(hasMoved)
      ? "By luck alone, about one figure in 20 seems to move."
      : "No difference that luck could not explain. More games may show one.";
  const isHopeless =
    bot.value === "random" &&
    !stale &&
    (found.games ?? 0) >= GAMES_WITHOUT_A_WIN &&
    !figures.some((each) => each.group === "winner" && each.before + each.after > 0);
  const margin = Math.ceil(98 / Math.sqrt(found.games || 1));
  return (
    <article class={classes("impact-card", stale && "stale")} aria-label="Results of whole games">
      <p class="small-print">
        Estimates for {counted(players, "player")}
        {compared && ", on the same dice"}. A rate may be off by up to {counted(margin, "point")}.{" "}
        {compared && figures.length > 0 && verdict}
      </p>
      {isHopeless && (
        <p class="small-print">
          No bot won a game, so these results say little about balance.{" "}
          <button type="button" class="more" onClick={() => chooseBot("greedy")}>
            Let the bots try to win
          </button>
        </p>
      )}
      <Figures figures={main} compared={compared} />
      {rest.length > 0 && (
        <details class="fold">
          <summary>{counted(rest.length, "other figure")}</summary>
          <Figures figures={byMovement(rest)} compared={compared} />
        </details>
      )}
      <Notes notes={warnings} />
    </article>
  );
}
