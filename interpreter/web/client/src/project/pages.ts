import type { ComponentType } from "preact";
import { BalancePage } from "../balance/BalancePage";
import { PrintPage } from "../printing/PrintPage";
import { QuestionBuilder, ScenarioBuilder } from "../scenarios/builder/Builder";
import { CoveragePage } from "../scenarios/CoveragePage";

/** What the middle of the workbench can show besides values and files, by the route's `page`. */
export const PAGES: Record<string, ComponentType> = {
  "new-scenario": ScenarioBuilder,
  "new-question": QuestionBuilder,
  print: PrintPage,
  coverage: CoveragePage,
  balance: BalancePage,
  playtest: BalancePage,
};
