/** What a part of the page shows when it is empty, busy or has failed. */
import type { ComponentChildren } from "preact";
import type { RequestFailed } from "../core/requests";
import { classes } from "../core/words";
import { Icon, type IconName } from "./Icon";
import { Prose } from "./Prose";

export function Empty({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="empty">
      <span class="empty-icon">
        <Icon name={icon} />
      </span>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export function Spinner({ label }: { label: string }) {
  return <span class="spinner" role="img" aria-label={label} />;
}

export function Busy({ children }: { children: string }) {
  return (
    <p class="busy" role="status">
      <span class="spinner" />
      {children}
    </p>
  );
}

interface NoticeProps {
  tone?: "info" | "warning" | "error";
  icon?: IconName;
  /** Buttons. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone = "info", icon = tone, actions, children }: NoticeProps) {
  return (
    <div class={classes("notice", tone)} role={tone === "info" ? "note" : "alert"}>
      <Icon name={icon} />
      <p>{children}</p>
      {actions && <div class="actions">{actions}</div>}
    </div>
  );
}

export function Failure({ failure }: { failure: RequestFailed }) {
  return (
    <Notice tone="error">
      <Prose text={failure.message} />
    </Notice>
  );
}
