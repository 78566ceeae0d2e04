/** Makes the whole page a place to drop files on. */
import "./sharing.css";
import { useEffect, useState } from "preact/hooks";
import { projectId } from "../core/route";
import { Busy, Empty } from "../ui/States";
import { takeFiles, unpacking } from "./takeFiles";

export function DropZone() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    // The browser tells of each element that is entered or left.
    let depth = 0;
    function follow(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Or the browser would show the file in place of the page, and the editor would paste it.
      event.preventDefault();
      event.stopPropagation();
      const isFree = !document.querySelector("dialog[open]");
      if (!isFree) event.dataTransfer.dropEffect = "none";
      if (event.type === "dragenter") depth++;
      if (event.type === "dragleave") depth = Math.max(0, depth - 1);
      if (event.type === "drop") depth = 0;
      setOver(isFree && depth > 0);
      if (event.type === "drop" && isFree) void takeFiles([...event.dataTransfer.files]);
    }
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { capture: true });
  }, []);
  if (!isOver && !unpacking.value) return null;
  return (
    <div class="drop-zone">
      {unpacking.value ? (
        <Busy>{`Unpacking ${unpacking.value}`}</Busy>
      ) : (
        <Empty icon="upload" title="Drop a spreadsheet or a pack">
          <p>
            {projectId.value
              ? "A spreadsheet joins these rules"
              : "A spreadsheet joins a game of your choice"}
            , once you have seen what is in it. A pack opens in a new folder.
          </p>
        </Empty>
      )}
    </div>
  );
}
