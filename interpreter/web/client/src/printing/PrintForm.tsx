/** The choices beside the preview. Only those that bear on what is printed are shown. */
import { fileName } from "../core/documents";
import { titled } from "../core/words";
import { Options } from "../ui/Options";
import { choose, type Choices, type Offers, type Option, type Part } from "./choices";

export const PART_TITLES: Record<Part, string> = {
  whole: "The whole game",
  rules: "Rules",
  cards: "Cards",
  changed: "Changed cards only",
  tokens: "Tokens",
  board: "Board",
  sheets: "Character sheets",
};

function languageName(code: string): string {
  try {
    return new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  } catch {
    return code;
  }
}

export function PrintForm({ offers, choices }: { offers: Offers; choices: Choices }) {
  const { part, options } = choices;
  const hasCards = ["whole", "cards", "changed"].includes(part) && offers.parts.includes("cards");
  const select = (label: string, key: Exclude<keyof Choices, "part" | "options">, values: string[][]) => (
    <label key={key} class="field">
      <span>{label}</span>
      <select
        class="input"
        value={choices[key]}
        onChange={(event) => choose({ [key]: event.currentTarget.value })}
      >
        <Options pairs={values} />
      </select>
    </label>
  );
  const tick = (option: Option, title: string, about: string) => (
    <label key={option} class="print-option">
      <input
        type="checkbox"
        checked={options.includes(option)}
        onChange={({ currentTarget: { checked } }) =>
          choose({ options: checked ? [...options, option] : options.filter((each) => each !== option) })
        }
      />
      <span>
        {title} <small>{about}</small>
      </span>
    </label>
  );
  return (
    <form class="print-form" aria-label="Choices for printing">
      <fieldset>
        <legend>What to print</legend>
        {offers.parts.map((each) => (
          <label key={each} class="print-part">
            <input type="radio" name="part" checked={each === part} onChange={() => choose({ part: each })} />
            {PART_TITLES[each]}
          </label>
        ))}
      </fieldset>
      {part === "cards" &&
        select(
          "Catalog",
          "catalog",
          offers.catalogs.map(({ id, title, cards }) => [id, `${title} (${cards})`]),
        )}
      {part === "sheets" &&
        select("Filled in from", "save", [
          ["", offers.saves.length ? "Nothing: blank sheets" : "No saved game yet"],
          ...offers.saves.map(({ file }) => [file, fileName(file)]),
        ])}
      {hasCards &&
        select(
          "Card size",
          "size",
          offers.sizes.map(({ id, width, height }) => [id, `${titled(id)}, ${width} × ${height} mm`]),
        )}
      <div class="print-pair">
        {part !== "rules" &&
          select("Paper", "paper", [
            ["a4", "A4"],
            ["letter", "Letter"],
          ])}
        {offers.languages.length > 0 &&
          select("Language", "lang", [
            ["", "As written"],
            ...offers.languages.map((code) => [code, languageName(code)]),
          ])}
      </div>
      {hasCards && tick("backs", "Backs", "For printing on both sides")}
      {hasCards && tick("bleed", "Bleed", "Colour runs 3 mm past the cut")}
      {part !== "rules" && tick("saves_ink", "Save ink", "Outlines on white")}
      {offers.hasSecrets && tick("for_players", "For players", "No game master's secrets")}
    </form>
  );
}
