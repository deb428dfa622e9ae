// A recording as `crates/carom-view` writes it.

export type Triple = [number, number, number];
export type Quad = [number, number, number, number];

export type Form =
  | { type: "sphere"; radius: number }
  | { type: "box"; size: Triple }
  | { type: "plane" }
  | { type: "capsule" | "cylinder"; radius: number; length: number }
  | { type: "triangles"; vertices: number[]; triangles: number[] }
  | { type: "compound"; parts: { form: number; position: Triple; rotation: Quad }[] };

export interface Member {
  name: string;
  form: number;
  kind: "dynamic" | "kinematic" | "static";
  sensor: boolean;
  centre: Triple;
  stand?: [Triple, Quad] | null;
}

export interface Cast {
  origin: Triple;
  gravity: Triple;
  forms: Form[];
  bodies: Member[];
}

/** A page has its tables in Base64. */
export type ShotRows<Bytes = Uint8Array> = { name: string } & Record<TableName, Bytes>;
export const TABLE_NAMES = ["knots", "samples", "marks", "contacts", "links"] as const;
export type TableName = (typeof TABLE_NAMES)[number];

export interface Track {
  shot: string;
  samples: [number, Triple][];
}

export interface Recording<Bytes = Uint8Array> {
  title: string;
  cast: Cast;
  shots: ShotRows<Bytes>[];
  tracks: Track[];
}

/** How far a form reaches from its origin. A plane counts as nothing. */
export function reach(cast: Cast, place: number): number {
  const form = cast.forms[place];
  switch (form.type) {
    case "sphere":
      return form.radius;
    case "box":
      return Math.hypot(...form.size) / 2;
    case "capsule":
      return form.radius + form.length / 2;
    case "cylinder":
      return Math.hypot(form.radius, form.length / 2);
    case "triangles":
      return form.vertices.reduce(
        (most, x, at, all) => (at % 3 ? most : Math.max(most, Math.hypot(x, all[at + 1], all[at + 2]))),
        0,
      );
    case "compound":
      return form.parts.reduce(
        (most, part) => Math.max(most, Math.hypot(...part.position) + reach(cast, part.form)),
        0,
      );
    case "plane":
      return 0;
  }
}
