/** The balance questions: what one number does, and what a playtest finds. */
import "./balance.css";
import { go, route, within } from "../core/route";
import { Button } from "../ui/Button";
import { GuideButton } from "../ui/ManualLink";
import { Tabs } from "../ui/Tabs";
import { ReportTab } from "./report/ReportTab";
import { SweepTab } from "./sweep/SweepTab";

/** Each id is the route's `page`. */
const TABS = [
  { id: "balance", title: "Tune a number", Tab: SweepTab },
  { id: "playtest", title: "Playtest report", Tab: ReportTab },
];

export function BalanceButton() {
  const isOpen = TABS.some(({ id }) => id === route.value.page);
  return (
    <Button
      look="quiet"
      icon="scales"
      aria-pressed={isOpen}
      onClick={() => go(within(isOpen ? {} : { page: "balance" }))}
    >
      Balance
    </Button>
  );
}

export function BalancePage() {
  const chosen = route.value.page ?? "";
  const Tab = TABS.find(({ id }) => id === chosen)?.Tab ?? SweepTab;
  return (
    <>
      <header class="view-header balance-header">
        <h2>Balance</h2>
        <GuideButton page="guides/balance" />
        <Tabs
          label="Balance questions"
          panel="balance"
          look="segments"
          tabs={TABS}
          chosen={chosen}
          onChoose={(page) => go(within({ page }), { replace: true })}
        />
      </header>
      <div id="balance" class="balance" role="tabpanel" aria-labelledby={`balance-${chosen}`}>
        <Tab />
      </div>
    </>
  );
}
