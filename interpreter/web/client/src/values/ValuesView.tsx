export function ValuesView() {
  return null;
}
