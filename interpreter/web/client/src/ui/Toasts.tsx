/** Short messages about what has just happened. Troubles stay until they are dismissed, or their game is left. */
import { signal } from "@preact/signals";
import { asFailure, isAbort } from "../core/requests";
import { projectId } from "../core/route";
import { classes } from "../core/words";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { Prose } from "./Prose";

const SHOWN_MILLISECONDS = 5000;
const MOST_SHOWN = 3;

interface Toast {
  text: string;
  trouble: boolean;
}

const toasts = signal<readonly Toast[]>([]);
const dismiss = (toast: Toast) => (toasts.value = toasts.value.filter((each) => each !== toast));
projectId.subscribe(() => (toasts.value = toasts.peek().filter((each) => !each.trouble)));

function show(toast: Toast): Toast {
  toasts.value = [...toasts.value.filter((each) => each.text !== toast.text), toast].slice(-MOST_SHOWN);
  return toast;
}

export function tell(text: string): void {
  setTimeout(dismiss, SHOWN_MILLISECONDS, show({ text, trouble: false }));
}

export function tellTrouble(text: string): void {
  show({ text, trouble: true });
}

/** For a promise's `catch`. */
export function tellFailure(error: unknown): void {
  if (!isAbort(error)) tellTrouble(asFailure(error).message);
}

export function Toasts() {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((toast) => (
        <div key={toast} class={classes("toast", toast.trouble && "trouble")}>
          <Icon name={toast.trouble ? "warning" : "check"} />
          <p>
            <Prose text={toast.text} />
          </p>
          <Button look="quiet" small icon="close" label="Dismiss" onClick={() => dismiss(toast)} />
        </div>
      ))}
    </div>
  );
}
