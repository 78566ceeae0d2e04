export function ImpactPanel() {
  return null;
}
