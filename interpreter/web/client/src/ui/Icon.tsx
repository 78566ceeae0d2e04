/** Line drawings on a grid of 20. They only decorate: the control around one carries the label. */

const PATHS = {
  add: "M10 4v12M4 10h12",
  arrow: "M4 10h12M11.5 5.5 16 10l-4.5 4.5",
  book: "M10 5.5C8.5 4 6 3.7 3 4v11c3-.3 5.5 0 7 1.5 1.5-1.5 4-1.8 7-1.5V4c-3-.3-5.5 0-7 1.5zv11",
  chart: "M3.5 3.5v13h13M7.5 13.5v-4M11 13.5v-8M14.5 13.5V8",
  check: "m4.5 10.5 3.7 3.7 7.3-8.2",
  close: "m5 5 10 10M15 5 5 15",
  code: "M7 6l-4 4 4 4M13 6l4 4-4 4",
  copy: "M7.5 7.5h9v9h-9zM12.5 7.5v-4h-9v9h4",
  die: "M6 3.5h8A2.5 2.5 0 0 1 16.5 6v8a2.5 2.5 0 0 1-2.5 2.5H6A2.5 2.5 0 0 1 3.5 14V6A2.5 2.5 0 0 1 6 3.5zM7 7h.1M10 10h.1M13 13h.1M13 7h.1M7 13h.1",
  down: "m5.5 8 4.5 4.5L14.5 8",
  download: "M10 3v9.5M6 9l4 4 4-4M3.5 14v2.5h13V14",
  error: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM7.7 7.7l4.6 4.6M12.3 7.7l-4.6 4.6",
  file: "M5 3h6.5L15 6.5V17H5zM11.5 3v3.5H15",
  flask: "M7.5 3h5M8.5 3v5L4 15.3A1.1 1.1 0 0 0 5 17h10a1.1 1.1 0 0 0 1-1.7L11.5 8V3M6 12.5h8",
  grid: "M3.5 4h13v12h-13zM3.5 8h13M3.5 12h13M8 4v12",
  info: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM10 9.5v4M10 6.7v.1",
  lock: "M5 9h10v7.5H5zM7 9V6.5a3 3 0 0 1 6 0V9",
  moon: "M16.5 11.8A6.8 6.8 0 0 1 8.2 3.5a6.8 6.8 0 1 0 8.3 8.3z",
  pencil: "m3.5 16.5.8-3.6 9.2-9.2 2.8 2.8-9.2 9.2zM11.8 5.4l2.8 2.8",
  play: "M6.5 4.5v11l9-5.5z",
  print: "M6 7V3.5h8V7M6 14H3.5V7h13v7H14M6 11.5h8v5H6z",
  redo: "m12.5 4.5 3.5 3.5-3.5 3.5M16 8H8a4 4 0 0 0 0 8h2",
  right: "m8 5.5 4.5 4.5L8 14.5",
  scales:
    "M10 3v13.5M6.5 16.5h7M4.5 5.5h11M4.5 5.5 2 11.5a2.7 2.7 0 0 0 5 0zM15.5 5.5l-2.5 6a2.7 2.7 0 0 0 5 0z",
  search: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l3.7 3.7",
  sliders:
    "M3.5 6.5h7M14.5 6.5h2M3.5 13.5h2M9.5 13.5h7M12.5 4.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM7.5 11.5a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  stop: "M5.5 5.5h9v9h-9z",
  sun: "M10 7a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM10 2.5V4M10 16v1.5M2.5 10H4M16 10h1.5M4.7 4.7l1 1M14.3 14.3l1 1M4.7 15.3l1-1M14.3 5.7l1-1",
  trash: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  undo: "M7.5 4.5 4 8l3.5 3.5M4 8h8a4 4 0 0 1 0 8h-2",
  up: "m5.5 12 4.5-4.5 4.5 4.5",
  upload: "M10 13V3.5M6 7l4-4 4 4M3.5 14v2.5h13V14",
  wand: "m3.5 16.5 8-8M13.5 2.5v2M13.5 8.5v2M9.5 6.5h-1M17.5 6.5h-2M16.3 3.7l-1 1M16.3 9.3l-1-1M10.7 3.7l1 1",
  warning: "M10 3.5 2.8 16h14.4zM10 8.3v3.4M10 13.8v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
