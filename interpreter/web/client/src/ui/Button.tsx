import type { ComponentProps } from "preact";
import { classes } from "../core/words";
import { Icon, type IconName } from "./Icon";

interface Props extends Omit<ComponentProps<"button">, "class" | "icon"> {
  /** One `primary` button says what to do next; `quiet` ones have no frame. */
  look?: "primary" | "quiet";
  small?: boolean;
  icon?: IconName;
  /** For a button that shows only its icon. */
  label?: string;
}

export function Button({ look, small, icon, label, children, ...rest }: Props) {
  const names = classes("button", look, small && "small", !children && "icon-only");
  return (
    <button type="button" class={names} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
