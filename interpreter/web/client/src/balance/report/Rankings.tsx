/** A chart for each group of entries: how the result differs with each, and how sure that is. */
import { signal } from "@preact/signals";

import { PlaceLink } from "../../ui/PlaceLink";
import type { RankedEntry, Ranking } from "./types";

const chosenTitle = signal<string | null>(null);

export function Rankings({ rankings }: { rankings: Ranking[] }) {
  const ranking = rankings.find((each) => each.title === chosenTitle.value) ?? rankings[0];
  if (!ranking) return null;
  return (
    <section aria-labelledby="playtest-rankings">
      <h3 id="playtest-rankings">Side by side</h3>
      <div class="ranking">
        <header>
          {rankings.length === 1 ? (
            <h4>{ranking.title}</h4>
          ) : (
            <select
              class="input"
              aria-label="Entries to compare"
              value={ranking.title}
              onChange={(event) => (chosenTitle.value = event.currentTarget.value)}
            >
              {rankings.map(({ title }) => (
                <option key={title}>{title}</option>
              ))}
            </select>
          )}
          {ranking.evidence === "association" && <span class="badge">Only an association</span>}
        </header>
        <Chart ranking={ranking} />
        <p class="ranking-key">
          A dot is the best guess, and its line is where the truth probably lies. By luck alone, about 1 line
          in 20 misses zero, so trust the marked rows.
        </p>
      </div>
    </section>
  );
}

function Chart({ ranking: { entries, unit } }: { ranking: Ranking }) {
  const scale = entries[0]?.result === "score" ? 1 : 100;
  const reach = roundReach(scale * Math.max(...entries.map(({ low, high }) => Math.max(-low, high))));
  const places = Math.max(0, 1 - Math.floor(Math.log10(reach)));
  const signed = (value: number) =>
    value
      .toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits: places })
      .replace("-", "−");
  const across = (value: number) => 50 + (50 * scale * value) / reach;
  const row = (entry: RankedEntry) => (
    <tr key={entry.subject} data-verdict={entry.verdict ?? undefined} title={entry.text}>
      <th scope="row">
        {entry.place ? <PlaceLink place={entry.place}>{entry.name}</PlaceLink> : entry.name}
      </th>
      <td class="ranking-plot">
        <span
          class="ranking-line"
          style={{ left: `${across(entry.low)}%`, right: `${100 - across(entry.high)}%` }}
        />
        <span class="ranking-dot" style={{ left: `${across(entry.value)}%` }} />
      </td>
      <td class="ranking-figure">
        <b>{signed(scale * entry.value)}</b>
        <span>
          {signed(scale * entry.low)} to {signed(scale * entry.high)}
        </span>
      </td>
      <td class="ranking-verdict">{entry.verdict}</td>
    </tr>
  );
  return (
    <table>
      <thead>
        <tr>
          <td />
          <td class="ranking-axis" aria-hidden="true">
            <span>{signed(-reach)}</span>
            <span>0</span>
            <span>{signed(reach)}</span>
          </td>
          <th scope="col" colSpan={2}>
            {unit}
          </th>
        </tr>
      </thead>
      <tbody>{entries.map(row)}</tbody>
    </table>
  );
}

/** The end of the axis moves in steps, so that it mostly stands still while games come. */
function roundReach(largest: number): number {
  const power = 10 ** Math.floor(Math.log10(largest || 1));
  return power * ([1, 2, 3, 4, 6, 8].find((step) => step * power >= largest) ?? 10);
}
