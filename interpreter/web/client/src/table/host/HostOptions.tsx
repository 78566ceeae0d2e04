import { act, state } from "../link";
import type { Pace } from "../protocol";
import { t } from "../words";
import { NextGame } from "./NextGame";

/** What the host sets for the whole table. */
export function HostOptions() {
  const host = state.value?.host;
  if (!host) return null;
  const paces: [Pace, string][] = [
    ["paused", t("Paused")],
    ["slow", t("Slow")],
    ["usual", t("Usual")],
    ["fast", t("Fast")],
  ];
  return (
    <>
      <div class="field">
        <span id="pace">{t("The bots' pace")}</span>
        <div class="segmented" role="group" aria-labelledby="pace">
          {paces.map(([pace, title]) => (
            <button
              key={pace}
              type="button"
              aria-pressed={pace === host.pace}
              onClick={() => void act("options", { pace })}
            >
              {title}
            </button>
          ))}
        </div>
      </div>
      {(host.hasDice || host.askDice) && (
        <label class="large-tick">
          <input
            type="checkbox"
            checked={host.askDice}
            onChange={() => void act("options", { askDice: !host.askDice })}
          />
          {t("Real dice")}
        </label>
      )}
      {(host.hasCards || host.askCards) && (
        <label class="large-tick">
          <input
            type="checkbox"
            checked={host.askCards}
            onChange={() => void act("options", { askCards: !host.askCards })}
          />
          {t("Real cards")}
        </label>
      )}
      <label class="large-tick">
        <input
          type="checkbox"
          checked={host.faceUp}
          onChange={() => void act("options", { faceUp: !host.faceUp })}
        />
        {t("Show every secret")}
      </label>
      <p class="faint">
        {t("Every answer is saved in:")} <code>{host.save}</code>
      </p>
      <div class="actions">
        <NextGame />
      </div>
    </>
  );
}
