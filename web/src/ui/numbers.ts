// Numbers as people read them.

/** With a true minus sign, and none on a zero. */
export function fixed(value: number, decimals: number): string {
  const text = Math.abs(value).toFixed(decimals);
  return value < 0 && Number(text) > 0 ? `−${text}` : text;
}

/** To about three digits, as if it were as large as `typical`. */
export function brief(value: number, typical = value): string {
  const size = Math.abs(typical);
  return fixed(value, size >= 99.95 ? 0 : size >= 9.995 ? 1 : 2);
}

/** With the prefix that suits `typical`. */
export function joules(value: number, typical: number): string {
  const thousands = Math.min(Math.max(Math.floor(Math.log10(typical || 1) / 3), -3), 3);
  const unit = 1000 ** thousands;
  return `${brief(value / unit, typical / unit)} ${["n", "µ", "m", "", "k", "M", "G"][thousands + 3]}J`;
}
