import { address } from "../core/connection";
import { isDark, switchTheme } from "../core/theme";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { ManualLink } from "./ManualLink";

export function Brand() {
  return (
    <a class="brand" href="#" aria-label="Rulebrew: all games">
      <img src={address("/logo.svg")} alt="" width={28} height={28} />
      <span>Rulebrew</span>
    </a>
  );
}

export function HelpButton() {
  return (
    <ManualLink class="button quiet icon-only" aria-label="The manual" title="The manual">
      <Icon name="question" />
    </ManualLink>
  );
}

export function ThemeButton() {
  const label = isDark.value ? "Use light colours" : "Use dark colours";
  return <Button look="quiet" icon={isDark.value ? "sun" : "moon"} label={label} onClick={switchTheme} />;
}
