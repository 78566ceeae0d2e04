format: 1
names:
  strike: Zuschlagen
  wolf: Grauwolf
texts:
  "{actor} misses": "Daneben, {actor}!"
