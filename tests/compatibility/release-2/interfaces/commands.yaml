# The flags that the second release added. `X` is any value, and `...` marks one that may be repeated.
serve: [
  --port X, --no-browser, --share, --share-on X, --share-port X]
new: [
  --template X]
run: [
  --as X, --bring X]
odds: [
  --sort X, --reverse, --jobs X, --scheduler X, --bring X, --format text|json|csv]
simulate: [
  --vary X..., --sort X, --reverse, --expression X, --book X, --bring X, --format text|json|csv]
tune: [
  --vary X..., --target X, -o X, --output X, --overwrite, --only X, --measure X..., --games X, --seed X,
  --bot X..., --players X, --jobs X, --scheduler X, --max-answers X, --max-states X, --all-rows,
  --with X..., --set X..., --html X, --format text|json]
compare: [
  --format text|json|csv]
balance: [
  --about X..., --games X, --seed X, --bot X, --players X, --jobs X, --scheduler X, --max-answers X,
  --with X..., --set X..., --lang X, --format text|json]
play: [
  --bring X, --face-up]
export: [
  --things X, --recap, --for players|gm, --lang X, --with X..., --set X...]
show: [
  --format text|json|csv, -o X, --output X, --overwrite]
print: [
  --for players|gm, --cards X..., --changed, --tokens, --board, --sheets, --from X, --all, --size X,
  --paper a4|letter, --backs, --bleed, --save-ink]
pack: [
  -o X, --output X, --with X..., --set X...]
unpack: []
lsp: [
  --stdio]
