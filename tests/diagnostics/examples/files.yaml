missing-file: {rules: "include: [gone.yaml]", at: gone.yaml}
unreadable-file: {rules: "include: [box.yaml]", files: {box.yaml/a.txt: ""}, at: box.yaml}
not-utf8: {rules: "# si\udcb3a"}
outside-folder: {rules: "include: [../secret.yaml]", at: ../secret.yaml}
included-twice: {rules: "include: [a.yaml, a.yaml]", files: {a.yaml: ""}, at: a.yaml}
newer-format: {rules: "format: 2", at: "2"}
file-too-large: {rules: "# «x×2000001»"}
book-too-large: {files: {rulebook.yaml: "include: [«{n}.yaml, ×501»]", "«{n}×501».yaml": ""}}
too-many-aliases: {rules: "a: &a [«1, ×300»]\nb: [«*a, ×300»]"}
too-many-errors: {rules: "«a: 1\n×150»", among_others: yes}

odd-indentation: {rules: "table:\n\tround: 1"}
bad-indentation: {rules: "table:\n  round: 1\n day: 2"}
invisible-character: {rules: "table:\n  round: 1\u0007"}
missing-colon: {rules: "table:\n  round 1\n  day: 2"}
missing-space: {rules: "table: {round:1}"}
missing-comma: {rules: "table: {round: 1 day: 2}"}
split-by-comma: {rules: "table: {weight: 1,5}"}
needs-quotes: {rules: "view:\n  - say: Trap: beware"}
cut-by-comment: {rules: "view:\n  - say: Phaser #2 fires"}
half-comparison: {rules: "checks:\n  big:\n    check: >4"}
crowded-line: {rules: "view:\n  - if: yes then: stop"}
missing-dash: {rules: "view:\n  - let a = 1\n  let b = 2\n  - stop"}
run-on: {rules: "view:\n  - let a = 1\n    let b = 2"}
stray-dash: {rules: "view:\n  - if: yes\n    then: stop\n  - else: stop", at: else}
stray-mark: {rules: "table: {round: 1}}"}
stray-line: {rules: "```yaml\ntable: {round: 1}"}
second-document: {rules: "table: {round: 1}\n---\nview: []"}
duplicate-key: {rules: "table:\n  round: 1\n  round: 2", at: round}
bad-key: {rules: "table:\n  [round]: 1"}
unknown-alias: {rules: "table:\n  round: *start"}
unused-anchor: {rules: "view:\n  - say: &more stuff"}
bad-merge: {rules: "table: {<<: 3}"}
bad-yaml: {rules: "view: stop\n]"}
unclosed: {rules: "table: {round: 1"}
