// For scenes with too many bodies to write out by hand.

type Value = string | number | boolean | Value[] | { [key: string]: Value };

function inline(value: Value): string {
  if (typeof value === "number") return `${Number(value.toFixed(5))}`;
  if (typeof value !== "object") return JSON.stringify(value);
  return Array.isArray(value) ? `[${value.map(inline).join(", ")}]` : `{ ${pairs(value).join(", ")} }`;
}

function pairs(table: Record<string, Value>): string[] {
  return Object.entries(table).map(([key, value]) => `${key} = ${inline(value)}`);
}

export function table(header: string, keys: Record<string, Value>): string {
  return [header, ...pairs(keys), ""].join("\n");
}

export const body = (keys: Record<string, Value>): string => table("[[body]]", keys);
export const joint = (keys: Record<string, Value>): string => table("[[joint]]", keys);
export const floor = (material: string): string =>
  body({ name: "floor", kind: "static", shape: { type: "plane" }, material });

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
