unknown-look: {rules: "layout: {table: {colour: gren}}", at: gren}
unused-look: {rules: "layout: {entries: {gone: {icon: sword}}}", at: gone}
missing-picture: {rules: "layout: {table: {picture: felt.png}}", at: felt.png}
