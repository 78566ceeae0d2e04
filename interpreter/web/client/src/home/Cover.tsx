/** A picture for a game, made from its name alone, so that every game has one and keeps it. */

const COLUMNS = 13;
const ROWS = 5;
const RADIUS = 22;
const WIDTH = RADIUS * Math.sqrt(3);
const CORNERS = [0, 1, 2, 3, 4, 5].map((at) => ((at * 60 + 30) * Math.PI) / 180);
const HEXAGON = CORNERS.map(
  (angle) => `${(RADIUS - 1.2) * Math.cos(angle)},${(RADIUS - 1.2) * Math.sin(angle)}`,
);
const PIPS = [
  [0, 0],
  [-6, -6, 6, 6],
  [-7, -7, 0, 0, 7, 7],
  [-6, -6, 6, -6, -6, 6, 6, 6],
  [-7, -7, 7, -7, 0, 0, -7, 7, 7, 7],
];

/** Numbers from 0 to 1 that depend only on the text. */
function seeded(text: string): () => number {
  let state = [...text].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 7);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32;
  };
}

export function Cover({ name }: { name: string }) {
  const next = seeded(name);
  // From green round to red. At this lightness the yellows between them are mud.
  const hue = 160 + next() * 200;
  const cells = Array.from({ length: COLUMNS * ROWS }, (_, at) => {
    const [column, row] = [at % COLUMNS, Math.floor(at / COLUMNS)];
    const pips = next() < 0.13 ? PIPS[Math.floor(next() * PIPS.length)] : undefined;
    const light = pips ? 0.88 : 0.4 + 0.14 * next() + (0.16 * column) / COLUMNS;
    return (
      <g key={at} transform={`translate(${(column + (row % 2) / 2) * WIDTH} ${row * RADIUS * 1.5})`}>
        <polygon
          points={HEXAGON.join(" ")}
          fill={`oklch(${light} ${pips ? 0.06 : 0.1} ${hue + column * 4})`}
        />
        {pips?.map((x, pip) => pip % 2 === 0 && <circle key={pip} cx={x} cy={pips[pip + 1]} r={2.4} />)}
      </g>
    );
  });
  const ground = `oklch(0.36 0.08 ${hue})`;
  return (
    <svg
      class="cover"
      viewBox="0 0 440 132"
      preserveAspectRatio="xMidYMid slice"
      fill={ground}
      aria-hidden="true"
    >
      <rect width="440" height="132" />
      {cells}
    </svg>
  );
}
