/** The rules and branches that no scenario reached, file by file. */
import { fileName } from "../core/documents";
import { classes, counted } from "../core/words";
import { PlaceLink } from "../ui/PlaceLink";
import { Prose } from "../ui/Prose";
import { Busy, Empty } from "../ui/States";
import { coverage } from "./coverage";
import { CoverageBar, NewScenarioButton } from "./links";
import { groups, runFailure, running } from "./results";

export function CoveragePage() {
  const found = coverage.value;
  if (!found && running.value) return <Busy>Playing the scenarios</Busy>;
  if (!found)
    return (
      <Empty icon="play" title="No scenario has been played">
        <p>
          {runFailure.value
            ? "Mend the mistakes in the rules first."
            : "Make one, and see here which rules it leaves untried."}
        </p>
        {!runFailure.value && <NewScenarioButton look="primary" />}
      </Empty>
    );
  const uncounted = groups.value.failing.length + groups.value.changed.length;
  return (
    <>
      <header class="view-header">
        <div>
          <h2>Rules reached</h2>
          <p>
            The scenarios reach {found.covered} of{" "}
            {counted(found.total, "rule or branch", "rules and branches")}.
            {uncounted > 0 && ` Only those that pass count, which leaves out ${uncounted}.`}
          </p>
        </div>
      </header>
      <div class={classes("coverage-page", (running.value || runFailure.value) && "outdated")}>
        <CoverageBar of={found} />
        {!found.missed.length && (
          <Empty icon="check" title="Every rule is reached">
            <p>Each rule, each branch and each refusal comes up in some scenario.</p>
          </Empty>
        )}
        {[...new Set(found.missed.map((each) => each.place.file))].map((file) => (
          <section key={file}>
            <h3 class="eyebrow">Not reached in {fileName(file ?? "the rules")}</h3>
            <ul>
              {found.missed
                .filter((each) => each.place.file === file)
                .map(({ text, name, path, place }, at) => (
                  <li key={at}>
                    <p>
                      <Prose text={text.replace(/^the/, "The")} />
                      {path.split(".").length > 2 && text.endsWith(`\`${name}\``) && (
                        <span class="faint"> at {path}</span>
                      )}
                    </p>
                    <PlaceLink place={place} />
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
