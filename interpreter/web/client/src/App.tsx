import { useEffect } from "preact/hooks";
import { saveAll } from "./core/documents";
import { projectId } from "./core/route";
import { Home } from "./home/Home";
import { SaveTroubles } from "./project/SaveTroubles";
import { Workbench } from "./project/Workbench";
import { DropZone } from "./sharing/DropZone";
import { DialogHost } from "./ui/Dialog";
import { Toasts } from "./ui/Toasts";

/** Everything is saved by itself, but hands are used to Ctrl+S. */
function saveOnShortcut(event: KeyboardEvent) {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
  event.preventDefault();
  void saveAll();
}

export function App() {
  useEffect(() => {
    addEventListener("keydown", saveOnShortcut);
    document.addEventListener("visibilitychange", () => void saveAll());
  }, []);
  return (
    <div class="app">
      <SaveTroubles />
      {projectId.value ? <Workbench key={projectId.value} /> : <Home />}
      <DropZone />
      <DialogHost />
      <Toasts />
    </div>
  );
}
