import type { ComponentProps } from "preact";
import { Button } from "../ui/Button";
import { openDialog } from "../ui/Dialog";
import { Calculator } from "./Calculator";
import { PrintedRules } from "./PrintedRules";

export function CalculatorButton({ look }: Pick<ComponentProps<typeof Button>, "look">) {
  return (
    <Button look={look} icon="die" onClick={() => void openDialog((close) => <Calculator onClose={close} />)}>
      Dice calculator
    </Button>
  );
}

export function ToolButtons() {
  return (
    <>
      <CalculatorButton look="quiet" />
      <Button
        look="quiet"
        icon="print"
        onClick={() => void openDialog((close) => <PrintedRules onClose={close} />)}
      >
        Printed rules
      </Button>
    </>
  );
}
