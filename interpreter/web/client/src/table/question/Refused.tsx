import { Dialog } from "../../ui/Dialog";
import { Busy, Failure } from "../../ui/States";
import { request, state } from "../link";
import { useAnswer } from "../useAnswer";
import { t } from "../words";
import { actor, actors } from "./picks";

/** What is not on offer, each with its reason. Those of the chosen actor come first. */
export function Refused({ onClose }: { onClose: () => void }) {
  const { data, failure } = useAnswer(() => request("refused", {}), [state.value?.revision]);
  const chosen = actors.value.get(actor.value ?? "") ?? "";
  const names = new Set([chosen, ...(data?.options.map((each) => each.actorName) ?? [])]);
  const groups = [...names]
    .map((name) => ({ name, options: data?.options.filter((each) => each.actorName === name) ?? [] }))
    .filter((group) => group.options.length);
  return (
    <Dialog title={t("Not on offer")} onClose={onClose}>
      {failure ? <Failure failure={failure} /> : !data && <Busy>{t("One moment")}</Busy>}
      {data && !groups.length && <p class="soft">{t("Nothing is left out just now.")}</p>}
      {groups.map(({ name, options }) => (
        <section key={name} class="not-offered">
          {groups.length > 1 && <h3 class="eyebrow">{name}</h3>}
          <dl>
            {options.map(({ label, why }, at) => (
              <div key={at}>
                <dt>{label}</dt>
                <dd>{why}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
