import type { ComponentProps } from "preact";
import { address } from "../core/connection";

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
