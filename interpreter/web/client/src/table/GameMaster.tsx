/** The game master's actions, and corrections of the position. */
import { useState } from "preact/hooks";
import { asFailure, type RequestFailed } from "../core/requests";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Busy, Failure } from "../ui/States";
import { tell } from "../ui/Toasts";
import { act, request, state } from "./link";
import type { Methods } from "./protocol";
import { useAnswer } from "./useAnswer";
import { t } from "./words";

type Verb = Methods["correct"][0]["verb"];

export async function correct(verb: Verb, text: string): Promise<boolean> {
  const done = await act("correct", { verb, text });
  if (done?.warning) tell(done.warning);
  return done !== null;
}

/** In a game without a game master, the same tools are the host's. */
export function masterTitle(): string {
  return state.value?.seats.some((seat) => seat.number === null) ? t("Game master") : t("Corrections");
}

export function GameMaster({ onClose }: { onClose: () => void }) {
  const { data, failure } = useAnswer(() => request("gmTools", {}), []);
  const [refusal, setRefusal] = useState<RequestFailed | null>(null);
  const scene = state.value?.scene;
  const holders = scene?.areas.flatMap((area) => area.sheets).flatMap((id) => scene.pieces[id] ?? []) ?? [];

  /** A refusal is shown here, so that what was typed can be mended. */
  function send(change: Promise<{ warning?: string }>) {
    change.then(
      ({ warning }) => {
        if (warning) tell(warning);
        onClose();
      },
      (error: unknown) => setRefusal(asFailure(error)),
    );
  }
  const submitting =
    (wanted: (field: (name: string) => string) => [Verb, string]) => (event: SubmitEvent) => {
      event.preventDefault();
      const form = new FormData(event.currentTarget as HTMLFormElement);
      const [verb, text] = wanted((name) => String(form.get(name) ?? "").trim());
      send(request("correct", { verb, text }));
    };
  const bring = submitting((field) => {
    const what = `${field("what")} ${field("name") && JSON.stringify(field("name"))}`;
    return field("holder") ? ["give", `${what} to ${field("holder")}`] : ["add", what];
  });

  function addNote(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const note = { text: String(form.get("note")), private: !form.has("told") };
    send(request("note", note).then(() => (note.private ? { warning: t("Noted.") } : {})));
  }

  return (
    <Dialog title={masterTitle()} onClose={onClose}>
      {failure ? <Failure failure={failure} /> : !data && <Busy>{t("One moment")}</Busy>}
      {data && (
        <form class="master-form" onSubmit={addNote}>
          <input
            class="input"
            name="note"
            aria-label={t("A note")}
            placeholder={t("A note")}
            maxLength={2000}
            required
            autocomplete="off"
          />
          <Button type="submit">{t("Add note")}</Button>
          <label class="large-tick">
            <input type="checkbox" name="told" />
            {t("Tell everyone")}
          </label>
          {data.notes.length > 0 && (
            <details>
              <summary>
                {t("Notes")} ({data.notes.length})
              </summary>
              {data.notes.map((note, at) => (
                <p key={at}>
                  {note.text} {note.private && <span class="badge">{t("private")}</span>}
                </p>
              ))}
            </details>
          )}
        </form>
      )}
      {data && data.actions.length > 0 && (
        <ul class="master-actions">
          {data.actions.map(({ key, label, text }) => (
            <li key={key}>
              <button type="button" onClick={() => send(request("take", { key }))}>
                <b>{label}</b>
                <span class="soft">{text}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {data && data.catalogs.length > 0 && (
        <form class="master-form" onSubmit={bring}>
          <h3>{t("Bring something in")}</h3>
          <select class="input" name="what" aria-label={t("What")} required>
            <option value="">{t("What")}…</option>
            {data.catalogs.map(({ name, entries }) => (
              <optgroup key={name} label={name}>
                {entries.map(({ key, label }) => (
                  <option key={key} value={key}>
                    {label}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
          <select class="input" name="holder" aria-label={t("For whom")}>
            <option value="">{t("Onto the table")}</option>
            {holders.map(({ id, name }) => (
              <option key={id} value={id}>
                {t("For {name}", { name })}
              </option>
            ))}
          </select>
          <input
            class="input"
            name="name"
            aria-label={t("Name")}
            placeholder={t("Name")}
            autocomplete="off"
          />
          <Button type="submit">{t("Bring in")}</Button>
        </form>
      )}
      {data && (
        <form class="master-form" onSubmit={submitting((field) => ["do", field("step")])}>
          <h3>{t("Correct the position")}</h3>
          <p class="soft">
            {t("Click a piece on the table to change its values, or type any step of the rules.")}
          </p>
          <input
            class="input"
            name="step"
            aria-label={t("A step")}
            placeholder={t("A step")}
            required
            autocomplete="off"
          />
          <Button type="submit">{t("Do it")}</Button>
        </form>
      )}
      {refusal && <Failure failure={refusal} />}
    </Dialog>
  );
}
