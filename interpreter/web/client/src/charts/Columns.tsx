import "./charts.css";
import { useState } from "preact/hooks";
import { decimal, percent } from "./figures";
import { inColumns, type Reading, readAs, type Spread } from "./spread";

const MOST_ROWS = 500;
const SCALES = [0.01, 0.02, 0.04, 0.06, 0.1, 0.14, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8];

/** `look` names a colour of charts.css. */
export interface Series {
  name: string;
  look: string;
}

interface Props {
  title: string;
  spread: Spread;
  series: Series[];
  reading?: Reading;
  /** The width that there is, in columns. */
  most: number;
}

export function Swatch({ look }: { look: string }) {
  return <i class={`swatch ${look}`} />;
}

/** A column chart. Pointing at a column, or the arrow keys, reads it out; a table holds every figure. */
export function Columns({ title, spread, series, reading = "exactly", most }: Props) {
  const { labels, numbers, chances } = inColumns(spread, reading, most);
  const [pointed, setPointed] = useState<number | null>(null);
  const highest = Math.max(...chances.flat());
  const top = SCALES.find((each) => each >= highest) ?? 1;
  const likeliest = chances.at(-1) ?? [];
  const usual = reading === "exactly" ? likeliest.indexOf(Math.max(...likeliest)) : labels.length >> 1;
  const chosen = Math.min(pointed ?? usual, labels.length - 1);
  const ticks = numbers ? numbers.map((each) => decimal(each)) : labels;
  const longest = Math.max(...ticks.map((each) => each.length));
  const tickEvery = Math.ceil((labels.length * (Math.min(longest, 12) + 1)) / (1.6 * most));
  const [slot, bar] = [100 / labels.length, Math.min(80 / labels.length, 12 * series.length) / series.length];

  const rows =
    spread.labels.length > MOST_ROWS ? inColumns(spread, reading, MOST_ROWS) : readAs(spread, reading);

  function move(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) setPointed(Math.max(0, Math.min(chosen + step, labels.length - 1)));
  }

  return (
    <figure class="columns">
      <figcaption aria-live="polite">
        <b>
          {numbers && (reading === "exactly" ? "Result " : `${reading} `)}
          {labels[chosen]}
        </b>
        {series.map(({ name, look }, at) => (
          <span key={look}>
            <Swatch look={look} />
            {series.length > 1 && <span class="name">{name}</span>}
            <b>{percent(chances[at]?.[chosen] ?? 0)}</b>
          </span>
        ))}
      </figcaption>
      <svg
        role="img"
        aria-label={`${title}. The arrow keys read the columns out.`}
        tabindex={0}
        onKeyDown={move}
      >
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <line x1="0" x2="100%" y1={`${100 * share}%`} y2={`${100 * share}%`} />
            <text class="scale" x="-6" y={`${100 * share}%`}>
              {decimal(100 * top * (1 - share))}%
            </text>
          </g>
        ))}
        {labels.map((_, column) => (
          <g key={column} onPointerEnter={() => setPointed(column)}>
            <rect
              class={column === chosen ? "slot chosen" : "slot"}
              x={`${column * slot}%`}
              width={`${slot}%`}
              height="100%"
            />
            {series.map(({ look }, at) => {
              const height = (100 * (chances[at]?.[column] ?? 0)) / top;
              const x = (column + 0.5) * slot + (at - series.length / 2) * bar;
              return (
                <rect
                  key={look}
                  class={look}
                  x={`${x}%`}
                  y={`${100 - height}%`}
                  width={`${0.94 * bar}%`}
                  height={`${height}%`}
                  rx="2"
                />
              );
            })}
            {column % tickEvery === 0 && (
              <text x={`${(column + 0.5) * slot}%`} y="100%" dy="15">
                {ticks[column]?.replace(/(?<=^.{12}).+/, "…")}
              </text>
            )}
          </g>
        ))}
      </svg>
      <Table title={title} series={series} spread={rows} />
    </figure>
  );
}

function Table({ title, series, spread }: Pick<Props, "title" | "series" | "spread">) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>As a table</summary>
      {isOpen && (
        <table aria-label={title}>
          <thead>
            <tr>
              <th scope="col">Value</th>
              {series.map(({ name, look }) => (
                <th key={look} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {spread.labels.map((label, row) => (
              <tr key={row}>
                <th scope="row">{label}</th>
                {spread.chances.map((chances, at) => (
                  <td key={at}>{percent(chances[row] ?? 0, 2)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </details>
  );
}
