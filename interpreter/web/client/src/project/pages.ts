import type { ComponentType } from "preact";

/** What the middle of the workbench can show besides values and files, by the route's `page`. */
export const PAGES: Record<string, ComponentType> = {};
