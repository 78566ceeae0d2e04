import type { ComponentProps } from "preact";
import { address } from "../core/connection";
import { Icon } from "./Icon";

interface Props extends Omit<ComponentProps<"a">, "href" | "role"> {
  /** A file of the manual without its `.md`, and perhaps `#anchor`. Without it, the contents. */
  page?: string;
}

/** Opens the manual in a tab of its own, so that it can stand beside the work. */
export function ManualLink({ page = "README", ...rest }: Props) {
  const [name = "", anchor] = page.split("#");
  return (
    <a href={address("/manual", { page: name }) + (anchor ? `#${anchor}` : "")} target="manual" {...rest} />
  );
}

/** The button that leads from a part of the workbench to the page that explains it. */
export function GuideButton({ page, title }: { page: string; title?: string }) {
  return (
    <ManualLink class="button quiet small" page={page} title="Opens the manual in a new tab">
      <Icon name="book" />
      {title ? `Guide: ${title}` : "Guide"}
    </ManualLink>
  );
}
