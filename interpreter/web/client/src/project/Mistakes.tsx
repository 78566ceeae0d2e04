import { applyFix } from "../core/changes";
import { check, diagnostics } from "../core/project";
import type { Diagnostic } from "../core/types";
import { classes, counted } from "../core/words";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { ManualLink } from "../ui/ManualLink";
import { PlaceLink } from "../ui/PlaceLink";
import { Prose } from "../ui/Prose";
import { Empty } from "../ui/States";
import { tellFailure } from "../ui/Toasts";

const MOST_SHOWN = 100;

export function MistakesTitle() {
  const errors = diagnostics.value.filter((each) => each.severity === "error").length;
  const warnings = diagnostics.value.length - errors;
  const tally = [errors && counted(errors, "mistake"), warnings && counted(warnings, "warning")];
  const tone = errors ? "error" : warnings ? "warning" : "check";
  return (
    <span class={classes("tally", tone)} aria-live="polite">
      <Icon name={tone} />
      {tally.filter(Boolean).join(", ") || "No mistakes"}
    </span>
  );
}

export function Mistakes() {
  if (!diagnostics.value.length) {
    return (
      <Empty icon="check" title="No mistakes">
        <p>Every name and number is checked as you type.</p>
      </Empty>
    );
  }
  return (
    <ul class="mistakes" aria-label="Mistakes">
      {diagnostics.value.slice(0, MOST_SHOWN).map((each, at) => (
        <li key={at}>
          <Mistake diagnostic={each} />
        </li>
      ))}
    </ul>
  );
}

/** A fix can be taken only while the text is that which was checked. */
export function Mistake({ diagnostic }: { diagnostic: Diagnostic }) {
  const { code, severity, message, remedy, place, notes, fixes } = diagnostic;
  return (
    <div class={classes("mistake", severity)}>
      <Icon name={severity} />
      <div>
        <p>
          <b>
            <Prose text={message} />
          </b>{" "}
          <PlaceLink place={place} />
        </p>
        <p class="soft">
          <Prose text={remedy} />{" "}
          <ManualLink class="place" page={`diagnostics#row-${code}`}>
            About this
          </ManualLink>
        </p>
        {notes.map((note, at) => (
          <p key={at} class="faint">
            <Prose text={note.text} /> <PlaceLink place={note.place} />
          </p>
        ))}
      </div>
      <div class="actions">
        {fixes.map((fix) => (
          <Button
            key={fix.title}
            small
            icon="wand"
            disabled={check.value.busy}
            onClick={() => void applyFix(fix).catch(tellFailure)}
          >
            <Prose text={fix.title} />
          </Button>
        ))}
      </div>
    </div>
  );
}
