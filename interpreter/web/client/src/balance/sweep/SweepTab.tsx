import { Empty } from "../../ui/States";

export function SweepTab() {
  return <Empty icon="sliders" title="No number is chosen" />;
}
