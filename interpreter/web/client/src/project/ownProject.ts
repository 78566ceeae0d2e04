import { project } from "../core/project";
import { route } from "../core/route";
import { beginProject } from "../home/NewProject";

/**
 * Call this before any change. For a bundled project it offers to make a house rule, and opens the same view of
 * that. True if the open project may now be changed.
 */
export async function ownProject(): Promise<boolean> {
  const open = project.value;
  if (!open || open.own) return open !== null;
  const about = `${open.name} comes with Rulebrew and stays as it is. Your changes go into a house rule of your own.`;
  return beginProject({ sort: "house-rule", base: open.id, about, view: route.value });
}
