unreadable-sheet: {rules: "include: [equipment.csv]", files: {equipment.csv: "Name,Price\nNet,2,5"}, at: "5"}
sheet-too-large: {rules: "include: [equipment.csv]", files: {equipment.csv: "Name«,×200»far"}, at: far}
unknown-catalog: {rules: "include: [loot.csv]", files: {loot.csv: "Name\nNet"}, at: loot.csv}
unknown-tab: {rules: "include: [shop.xlsx]", tabs: {Equipment: [[Name], [Net]], Ideas: [[Kites]]}, at: Kites}
missing-header: {rules: "include: [equipment.csv]", files: {equipment.csv: "Net,2"}, at: Net}
unknown-column: {rules: "include: [equipment.csv]", files: {equipment.csv: "Name,Lore\nNet,Old"}, at: Lore}
ambiguous-cell: {rules: "include: [equipment.csv]", files: {equipment.csv: "Name;Price\nNet;1,200"}, at: "1,200"}
