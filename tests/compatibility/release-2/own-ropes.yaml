extends: cave
add: {settings.ropes: 10}
change: {formulas.descent: original + ropes}
