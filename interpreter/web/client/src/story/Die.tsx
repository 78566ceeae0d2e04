/** One face of a die, in the outline that such a die has on the table. */

const OUTLINES: Record<number, string> = {
  4: "16,1 31.5,29 0.5,29",
  8: "16,0.5 31.5,16 16,31.5 0.5,16",
  10: "16,0.5 31,13 29,21 16,31.5 3,21 1,13",
  12: "16,1 31,12 25.5,30 6.5,30 1,12",
  20: "16,0.5 30,8 30,24 16,31.5 2,24 2,8",
};
// For each number, its pips' places in a grid of three by three.
const PIPS: Record<string, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** An empty `face` is a die that has not fallen yet. */
export function Die({ face, sides, sign }: { face: string; sides: number; sign?: string | undefined }) {
  const drawn = sign || face;
  if (drawn.length > 3) return <span class="die-word">{drawn}</span>;
  const pips = sides === 6 && !sign && Object.hasOwn(PIPS, face) ? PIPS[face] : undefined;
  const outline = OUTLINES[sides];
  return (
    <svg
      class={face ? "die" : "die open"}
      viewBox="-1 -1 34 34"
      role="img"
      aria-label={face || "not chosen yet"}
    >
      {sign && <title>{face}</title>}
      {outline ? <polygon points={outline} /> : <rect x={2} y={2} width={28} height={28} rx={6.5} />}
      {pips ? (
        pips.map((at) => (
          <circle key={at} cx={9.5 + (at % 3) * 6.5} cy={9.5 + Math.floor(at / 3) * 6.5} r={2.5} />
        ))
      ) : (
        <text x={16} y={sides === 4 ? 24.5 : 21}>
          {drawn}
        </text>
      )}
    </svg>
  );
}
