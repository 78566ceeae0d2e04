extends: ..
remove: [settings.ropes]
change: {formulas.descent: depth}
