import { changeBy } from "../../core/changes";
import { call } from "../../core/connection";
import { project } from "../../core/project";
import { go, route } from "../../core/route";
import { Button } from "../../ui/Button";
import { tell, tellFailure } from "../../ui/Toasts";
import { request } from "../link";
import { t } from "../words";

/** A bundled game is never written to, so its first scenario begins a house rule. */
async function keep(result: number): Promise<void> {
  const scenario = await request("scenario", { result });
  const open = project.value;
  if (open && !open.own) {
    const wish = { name: t("My {name}", { name: open.name }), base: open.id };
    go(
      { ...route.value, ...(await call<{ project: string }>("creation.house_rule", wish)) },
      { replace: true },
    );
  }
  const kept = await changeBy<{ scenario: string }>("Keep a scenario", "scenarios.keep", scenario);
  go({ ...route.value, tab: "scenarios", scenario: kept.scenario }, { replace: true });
  tell(t("Kept as a scenario. You find it with the rules."));
}

export function KeepScenario({ result }: { result: number }) {
  return (
    <Button small icon="flask" onClick={() => void keep(result).catch(tellFailure)}>
      {t("Keep as a scenario")}
    </Button>
  );
}
