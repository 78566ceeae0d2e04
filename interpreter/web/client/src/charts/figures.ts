/** How chances and means are written. */

/** Never rounded to 0% or 100%. */
export function percent(chance: number, places = 1): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  const [shown, least] = [Number((100 * chance).toFixed(places)), 10 ** -places];
  if (shown === 0) return `<${least.toFixed(places)}%`;
  return shown === 100 ? `>${(100 - least).toFixed(places)}%` : `${shown.toFixed(places)}%`;
}

export function decimal(number: number, places = 2): string {
  const isTiny = number !== 0 && Math.abs(number) < 10 ** -places;
  const digits = isTiny ? { maximumSignificantDigits: 1 } : { maximumFractionDigits: places };
  return (number || 0).toLocaleString("en", digits).replace("-", "−");
}

export function signed(number: number, places = 2): string {
  return (number > 0 ? "+" : "") + decimal(number, places);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
