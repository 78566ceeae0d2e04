export function ToolButtons() {
  return null;
}
