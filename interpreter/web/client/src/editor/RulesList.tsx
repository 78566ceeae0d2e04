export function RulesList() {
  return null;
}
