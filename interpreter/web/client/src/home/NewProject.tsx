/** The dialogs that begin a house rule or a game. */
import { useEffect, useState } from "preact/hooks";
import { call } from "../core/connection";
import { asFailure, type RequestFailed } from "../core/requests";
import { go, type Route } from "../core/route";
import type { Project } from "../core/types";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Failure } from "../ui/States";
import { gamesOf, type Listing, templatesIn } from "./listing";

const STARTER = "bundled:starter/rulebook.yaml";

const WORDS = {
  "house-rule": {
    title: "New house rule",
    about: "A house rule holds only what you change. The game itself stays as it is.",
    from: "For which game?",
    none: "Choose…",
    example: "Tougher monsters",
    make: "Make the house rule",
  },
  game: {
    title: "New game",
    about: "You get a working game with all its files, and can change every part of it.",
    from: "Start from a copy of",
    none: "An empty game",
    example: "Dungeon dash",
    make: "Make the game",
  },
};

interface Wish {
  sort: Project["sort"];
  /** The project to build on. With it, the dialog does not ask for one. */
  base?: string;
  /** The games to choose from, if they are known already. */
  listing?: Listing | null;
  /** The name to suggest. */
  name?: string;
  /** In place of the usual title. */
  title?: string;
  /** Said in place of the usual introduction. */
  about?: string;
  /** What to show of the new project. */
  view?: Route;
}

interface Made {
  project: string;
  /** A template opens in the editor, where its comments say what to do. */
  isFromTemplate?: boolean;
}

/** Asks for a name, makes the project and opens it. False if the user thought better of it. */
export async function beginProject(wish: Wish): Promise<boolean> {
  const made = await openDialog<Made>((close) => <NewProject wish={wish} close={close} />);
  if (made) go({ ...(made.isFromTemplate ? { file: made.project } : wish.view), project: made.project });
  return made !== null;
}

function NewProject({ wish, close }: { wish: Wish; close: (made?: Made) => void }) {
  const words = WORDS[wish.sort];
  const [listing, setListing] = useState(wish.listing);
  const [failure, setFailure] = useState<RequestFailed | null>(null);
  const [busy, setBusy] = useState(false);
  const fail = (error: unknown) => setFailure(asFailure(error));
  useEffect(() => {
    if (!wish.base && !listing) call<Listing>("projects.listing").then(setListing, fail);
  }, []);

  function make(event: SubmitEvent) {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const [name, base] = [String(form.get("name")).trim(), wish.base ?? form.get("base")];
    setBusy(true);
    const made =
      wish.sort === "game"
        ? call<Made>("creation.game", { name, original: base })
        : call<Made>("creation.house_rule", { name, base });
    made.then(close, fail).finally(() => setBusy(false));
  }

  // Until the games are known, the list would show a choice that then changes by itself.
  const isLoading = !wish.base && !listing && !failure;
  const groups = listing && {
    "Bundled games": gamesOf(listing.bundled),
    "Your own": wish.sort === "game" ? gamesOf(listing.own) : listing.own,
    "Templates to fill in": wish.sort === "game" ? [] : templatesIn(listing),
  };
  return (
    <Dialog title={wish.title ?? words.title} onClose={close}>
      <form onSubmit={make}>
        <p class="soft">{wish.about ?? words.about}</p>
        <label class="field">
          <span>Name</span>
          <input
            class="input"
            name="name"
            defaultValue={wish.name}
            onFocus={(event) => event.currentTarget.select()}
            placeholder={wish.title ?? words.example}
            maxLength={100}
            pattern=".*\S.*"
            required
            autofocus
            autocomplete="off"
          />
        </label>
        {!wish.base && (
          <label class="field">
            <span>{words.from}</span>
            <select class="input" name="base" disabled={isLoading} required={wish.sort === "house-rule"}>
              <option value="">{isLoading ? "Looking for games…" : words.none}</option>
              {Object.entries(groups ?? {}).map(
                ([label, projects]) =>
                  projects.length > 0 && (
                    <optgroup key={label} label={label}>
                      {projects.map(({ id, name }) => (
                        <option
                          key={id}
                          value={id}
                          selected={(wish.sort === "game" && id === STARTER) || undefined}
                        >
                          {id === STARTER ? `${name} (small, and explains itself)` : name}
                        </option>
                      ))}
                    </optgroup>
                  ),
              )}
            </select>
          </label>
        )}
        {failure && <Failure failure={failure} />}
        <footer class="actions">
          <Button onClick={() => close()}>Cancel</Button>
          <Button look="primary" type="submit" disabled={busy || isLoading}>
            {words.make}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}
