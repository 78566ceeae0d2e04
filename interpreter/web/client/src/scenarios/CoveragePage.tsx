/** The rules and branches that no scenario reached, file by file. */
import { fileTitle } from "../core/documents";
import { classes, counted, titled } from "../core/words";
import { PlaceLink } from "../ui/PlaceLink";
import { Prose } from "../ui/Prose";
import { Busy, Empty } from "../ui/States";
import { coverage, type Unreached } from "./coverage";
import { CoverageBar, NewScenarioButton } from "./links";
import { groups, runFailure, running } from "./results";

/** A path without its sections: `equipment.sword.actions.swing` gives "Sword › Swing". */
function ownerOf({ path }: Unreached): string {
  const keys = path.replace(/^catalogs\.[^.]+\./, "").split(".");
  return keys
    .filter((_, at) => at % 2 === 1 || at === keys.length - 1)
    .map(titled)
    .join(" › ");
}

function partOf({ sort, name }: Unreached): string {
  if (sort === "branch") return `its \`${name}\` branch`;
  return sort === "refusal" ? `its refusal \`${name}\`` : `the whole ${sort}`;
}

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
            <h3 class="eyebrow">Not reached in {fileTitle(file ?? "the rules")}</h3>
            <ul>
              {found.missed
                .filter((each) => each.place.file === file)
                .map((each, at) => (
                  <li key={at}>
                    <p>
                      <b>{ownerOf(each)}</b>{" "}
                      <span class="soft">
                        <Prose text={partOf(each)} />
                      </span>
                    </p>
                    <PlaceLink place={each.place} />
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
