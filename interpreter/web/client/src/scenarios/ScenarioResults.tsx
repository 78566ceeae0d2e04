export function ScenarioTally() {
  return <>Scenarios</>;
}

export function ScenarioResults() {
  return null;
}
