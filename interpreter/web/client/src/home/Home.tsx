import "./home.css";
import { useEffect } from "preact/hooks";
import { useLive } from "../core/live";
import { href } from "../core/route";
import { CalculatorButton } from "../tools/ToolButtons";
import { PackShelf } from "../sharing/PackShelf";
import { chooseFiles } from "../sharing/takeFiles";
import { Brand, HelpButton, ThemeButton } from "../ui/Brand";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { ManualLink } from "../ui/ManualLink";
import { Busy, Failure } from "../ui/States";
import { Cover } from "./Cover";
import { gamesOf, type Listed, type Listing } from "./listing";
import { beginProject } from "./NewProject";

// The largest bundled games get large cards.
const FEATURED = 3;

export function Home() {
  const { data, failure } = useLive<Listing>("projects.listing");
  useEffect(() => {
    document.title = "Rulebrew";
  }, []);
  return (
    <div class="home">
      <header>
        <Brand />
        <div class="actions">
          <HelpButton />
          <ThemeButton />
        </div>
      </header>
      <main>
        <section class="welcome">
          <h1>Change a rule. See what it did.</h1>
          <p>
            Pick a game and change any number or rule. Rulebrew plays it through, and shows you how the odds
            moved. New here? Take the <ManualLink page="tutorial">tutorial</ManualLink>.
          </p>
          <div class="actions">
            <Button
              look="primary"
              icon="flask"
              onClick={() => void beginProject({ sort: "house-rule", listing: data })}
            >
              New house rule
            </Button>
            <Button icon="add" onClick={() => void beginProject({ sort: "game", listing: data })}>
              New game
            </Button>
            <Button icon="upload" onClick={chooseFiles}>
              Import a spreadsheet or a pack
            </Button>
            <CalculatorButton look="quiet" />
          </div>
        </section>
        {failure && <Failure failure={failure} />}
        {data ? <Shelves listing={data} /> : !failure && <Busy>Looking for your games</Busy>}
      </main>
    </div>
  );
}

function Shelves({ listing }: { listing: Listing }) {
  const games = gamesOf(listing.bundled);
  const rulesFor = (game: Listed) => listing.bundled.filter((each) => each.base?.id === game.id);
  const own = listing.own.toSorted((one, other) => other.changed - one.changed);
  return (
    <>
      {own.length > 0 && (
        <section aria-labelledby="own">
          <h2 id="own">Your games and house rules</h2>
          <ul class="cards small">
            {own.map((each) => (
              <Card
                key={each.id}
                project={each}
                hasNamesake={own.some((other) => other !== each && other.name === each.name)}
              />
            ))}
          </ul>
        </section>
      )}
      <PackShelf />
      <section aria-labelledby="featured">
        <h2 id="featured">Games to start from</h2>
        <ul class="cards">
          {games.slice(0, FEATURED).map((each) => (
            <Card key={each.id} project={each} houseRules={rulesFor(each)} />
          ))}
        </ul>
      </section>
      <section aria-labelledby="examples">
        <h2 id="examples">Small examples</h2>
        <ul class="cards small">
          {games.slice(FEATURED).map((each) => (
            <Card key={each.id} project={each} />
          ))}
        </ul>
      </section>
      <p class="faint">
        Whatever you make is kept as ordinary files in <code>{listing.folder}</code>
      </p>
    </>
  );
}

interface CardProps {
  project: Listed;
  houseRules?: Listed[];
  hasNamesake?: boolean;
}

function Card({ project, houseRules = [], hasNamesake }: CardProps) {
  const seats = [project.players && `${project.players} players`, project.gameMaster && "game master"];
  return (
    <li class="card">
      <Cover name={project.base?.name ?? project.name} />
      <div>
        <h3>
          <a href={href({ project: project.id })}>{project.name}</a>
        </h3>
        <p class="kind">
          {project.sort === "house-rule" && <Icon name="flask" />}
          {project.sort === "game"
            ? seats.filter(Boolean).join(" and a ") || "Game"
            : `House rule${project.base ? ` for ${project.base.name}` : ""}`}
        </p>
        {hasNamesake && <p class="kind">{project.id}</p>}
        {project.text && <p class="about">{project.text}</p>}
        <a
          class="button small play"
          href={href({ project: project.id, page: "table" })}
          aria-label={`Play ${project.name}`}
        >
          <Icon name="play" />
          Play
        </a>
        {project.templates.map(({ id, name, text }) => (
          <button
            key={id}
            type="button"
            class="button small template"
            onClick={() => void beginProject({ sort: "house-rule", base: id, title: name, about: text })}
          >
            <Icon name="add" />
            {name}
          </button>
        ))}
        {houseRules.length > 0 && (
          <ul class="house-rules" aria-label={`House rules for ${project.name}`}>
            {houseRules.map(({ id, name, text }) => (
              <li key={id}>
                <a class="badge" href={href({ project: id })} title={text}>
                  <Icon name="flask" />
                  {name}
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </li>
  );
}
