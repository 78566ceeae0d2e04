# `X` is any value, and `...` marks a flag that may be repeated.
new: [
  --extends X, --copy X]
validate: [
  --with X..., --set X..., --format text|json|github, --strict, --watch]
run: [
  --with X..., --set X..., --only X, --transcript, --no-transcript, --explain, --coverage, --current-rules,
  --junit X, --watch, --lang X, --format text|json]
roll: [
  --seed X, --dice X, --book X, --explain, --with X..., --set X..., --lang X, --format text|json]
odds: [
  --book X, --only X, --vary X..., --all-rows, --max-states X, --with X..., --set X..., --html X,
  --format text|json]
simulate: [
  --games X, --seed X, --bot X..., --players X, --jobs X, --scheduler X, --max-answers X, --measure X...,
  --only X, --failures X, --html X, --with X..., --set X..., --format text|json]
compare: [
  --with X..., --set X..., --scenarios X..., --only X, --skip-games, --games X, --seed X, --bot X...,
  --players X, --jobs X, --scheduler X, --max-answers X, --measure X..., --all-rows, --max-states X,
  --html X, --format text|json]
play: [
  --with X..., --set X..., --players X, --bot X..., --auto, --dice roll|ask, --seed X, --save X,
  --overwrite, --only X, --current-rules, --explain, --lang X]
export: [
  --steps X, --list, --title X, -o X, --output X, --overwrite]
show: [
  --with X..., --set X..., --format text|json]
print: [
  --with X..., --set X..., --lang X, --output X, -o X, --format markdown|html, --missing]
schema: [
  --with X..., --set X..., --for rulebook|house-rule|scenario, --write]
