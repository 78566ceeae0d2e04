import { Empty } from "../../ui/States";

export function ReportTab() {
  return <Empty icon="chart" title="No playtest yet" />;
}
