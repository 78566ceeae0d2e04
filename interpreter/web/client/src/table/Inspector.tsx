/** One piece from close up, with every field that this seat may see. The game master corrects them here. */
import { PieceCard } from "../scene/PieceCard";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Busy } from "../ui/States";
import { correct } from "./GameMaster";
import { request, state } from "./link";
import type { Sheet } from "./protocol";
import { useAnswer } from "./useAnswer";
import { t } from "./words";

interface Props {
  id: string;
  pictures: (name: string) => string;
  onClose: () => void;
}

export function inspect(id: string, pictures: Props["pictures"]): void {
  void openDialog((close) => <Inspector id={id} pictures={pictures} onClose={close} />);
}

function Inspector({ id, pictures, onClose }: Props) {
  const table = state.value;
  const { data, failure } = useAnswer(() => request("look", { id }), [table?.scene]);
  if (!table) return null;
  const piece = table.scene.pieces[id];
  const mayCorrect = table.isGameMaster && !table.ending;
  async function remove() {
    if (await correct("remove", data?.target ?? id)) onClose();
  }
  return (
    <Dialog
      title={data?.name ?? piece?.name ?? ""}
      onClose={onClose}
      wide={Boolean(piece && data?.fields.length)}
    >
      <div class="inspector">
        {piece && (
          <div class="close-up">
            <PieceCard scene={table.scene} id={id} pictureAddress={pictures} />
          </div>
        )}
        {!data && !failure && <Busy>{t("One moment")}</Busy>}
        {data && (data.fields.length > 0 || !piece) && (
          <div class="piece-fields">
            {!piece && data.text && <p class="soft">{data.text}</p>}
            <dl>
              {data.fields.map((field) => (
                <Field
                  key={field.id}
                  thing={data.target}
                  field={field}
                  mayCorrect={mayCorrect && field.settable}
                />
              ))}
              {data.holds.length > 0 && (
                <div>
                  <dt>{t("Has")}</dt>
                  <dd>{data.holds.join(", ")}</dd>
                </div>
              )}
            </dl>
            {mayCorrect && piece && (
              <Button look="quiet" small icon="trash" onClick={() => void remove()}>
                {t("Take out of play")}
              </Button>
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}

interface FieldProps {
  thing: string;
  field: Sheet["fields"][number];
  mayCorrect: boolean;
}

function Field(props: FieldProps) {
  const { thing, field, mayCorrect } = props;
  const { id, label, isOn, choices } = field;
  const set = (written: string) => void correct("set", `${thing}.${id} = ${written}`);
  const chosen = choices?.find((each) => each.chosen)?.written ?? "";
  function select({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    set(currentTarget.value);
    // The list shows the game's value until the correction has been accepted.
    currentTarget.value = chosen;
  }
  if (!mayCorrect || (isOn === undefined && !choices)) return <TypedField {...props} />;
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {choices ? (
          <select class="input" aria-label={label} value={chosen} onChange={select}>
            {!chosen && <option value="">{field.value}</option>}
            {choices.map((each) => (
              <option key={each.written} value={each.written}>
                {each.label}
              </option>
            ))}
          </select>
        ) : (
          <button
            type="button"
            role="switch"
            aria-label={label}
            aria-checked={isOn}
            onClick={() => set(isOn ? "no" : "yes")}
          >
            {field.value}
          </button>
        )}
      </dd>
    </div>
  );
}

function TypedField({ thing, field: { id, label, value }, mayCorrect }: FieldProps) {
  const step = (sign: string) => () => void correct("set", `${thing}.${id} ${sign}= 1`);
  const isCounted = mayCorrect && /^[-−]?\d+$/.test(value);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const typed = String(new FormData(form).get("value")).trim();
    if (typed !== value) void correct("set", `${thing}.${id} = ${typed}`).finally(() => form.reset());
  }
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {isCounted && (
          <Button small icon="minus" label={t("One less for {name}", { name: label })} onClick={step("-")} />
        )}
        {mayCorrect ? (
          <form key={value} class={isCounted ? "counted" : ""} onSubmit={submit}>
            <input class="input" name="value" aria-label={label} defaultValue={value} autocomplete="off" />
          </form>
        ) : (
          value
        )}
        {isCounted && (
          <Button small icon="add" label={t("One more for {name}", { name: label })} onClick={step("+")} />
        )}
      </dd>
    </div>
  );
}
