/** The options of a `select`, from pairs of a value and its title. */
export function Options({ pairs }: { pairs: string[][] }) {
  return (
    <>
      {pairs.map(([value, title]) => (
        <option key={value} value={value}>
          {title}
        </option>
      ))}
    </>
  );
}
