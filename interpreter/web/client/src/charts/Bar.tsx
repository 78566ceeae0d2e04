import "./charts.css";

/** One bar on a track. It only illustrates a figure that stands beside it. */
export function Bar({ share, look }: { share: number; look: string }) {
  return (
    <svg class="bar" aria-hidden="true">
      <rect class="track" width="100%" height="100%" rx="3" />
      <rect
        class={look}
        style={{ width: `${100 * Math.max(0, Math.min(share, 1))}%` }}
        height="100%"
        rx="3"
      />
    </svg>
  );
}
