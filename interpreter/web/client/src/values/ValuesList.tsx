export function ValuesList() {
  return null;
}
