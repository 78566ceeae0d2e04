extends: ..
name: The Three Isles
text: A smaller map of our own, for a short game. Ferries join three islands in a ring.
change:
  regions:
    otter_isle: {name: Otter Isle}
    long_isle: {name: Long Isle}
    smoke_isle: {name: Smoke Isle}
  locations:
    otterby: {name: Otterby, region: otter_isle, capital: yes, x: 4, y: 0, roads: [west_skerry, east_skerry]}
    west_skerry: {name: West Skerry, region: otter_isle, x: 3, y: 2, roads: [north_quay]}
    east_skerry: {name: East Skerry, region: otter_isle, x: 5, y: 2, roads: [black_sands]}

    longhaven: {name: Longhaven, region: long_isle, capital: yes, x: 0, y: 6, roads: [north_quay, sheep_walk]}
    north_quay: {name: North Quay, region: long_isle, x: 1, y: 4}
    sheep_walk: {name: Sheep Walk, region: long_isle, x: 2, y: 7, roads: [south_quay]}
    south_quay: {name: South Quay, region: long_isle, x: 4, y: 7, roads: [hot_springs]}

    crater_keep: {name: Crater Keep, region: smoke_isle, capital: yes, x: 8, y: 6, roads: [black_sands, hot_springs]}
    black_sands: {name: Black Sands, region: smoke_isle, x: 7, y: 4}
    hot_springs: {name: Hot Springs, region: smoke_isle, x: 6, y: 7}
