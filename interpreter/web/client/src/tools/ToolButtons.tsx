import type { ComponentProps } from "preact";
import { PrintButton } from "../printing/PrintPage";
import { Button } from "../ui/Button";
import { openDialog } from "../ui/Dialog";
import { Calculator } from "./Calculator";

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
      <PrintButton />
    </>
  );
}
