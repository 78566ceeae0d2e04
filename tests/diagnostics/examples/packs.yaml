damaged-pack: {files: {a.rulebrew: "No zip file"}, command: validate a.rulebrew}
unsafe-pack: {files: {.hidden/more.yaml: "", rulebook.yaml: "{name: A, include: [.hidden/more.yaml]}"}, command: pack . -o a.rulebrew}
pack-too-large: {files: {a.rulebrew: "«PK\x01\x02×40001»"}, command: validate a.rulebrew}
