/** Modal dialogs. The browser keeps the focus inside one, closes it on Escape and gives the focus back. */
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../core/words";
import { Button } from "./Button";

const shown = signal<VNode | null>(null);

/** Shows the dialog that `make` gives. The answer is what it passes to `close`, or null. */
export function openDialog<Answer>(
  make: (close: (answer?: Answer) => void) => VNode,
): Promise<Answer | null> {
  return new Promise((resolve) => {
    shown.value = make((answer) => {
      shown.value = null;
      resolve(answer ?? null);
    });
  });
}

export function closeDialog(): void {
  shown.value = null;
}

export function DialogHost() {
  return shown.value;
}

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLInputElement>("input[autofocus]")?.select();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={classes("dialog", wide && "wide")}
      aria-labelledby={heading}
      onCancel={() => onClose()}
    >
      <header role="none">
        <h2 id={heading}>{title}</h2>
        <Button look="quiet" icon="close" label="Close" onClick={() => onClose()} />
      </header>
      {children}
    </dialog>
  );
}
