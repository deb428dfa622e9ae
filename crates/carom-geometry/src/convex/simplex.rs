//! The point of a segment, triangle or tetrahedron that is nearest to the origin.

use glam::DVec3;

/// A point of the difference B − A of two cores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vertex {
    pub difference: DVec3,
    /// The point of B that it came from.
    pub on_b: DVec3,
}

/// A nearest point, and the share that each corner has in it.
#[derive(Clone, Copy)]
pub struct Nearest {
    pub point: DVec3,
    pub weights: [f64; 3],
}

#[inline(always)]
pub fn on_segment(a: DVec3, b: DVec3) -> (DVec3, f64) {
    let edge = b - a;
    let (along, length_squared) = (-a.dot(edge), edge.length_squared());
    if along <= 0.0 {
        (a, 0.0)
    } else if along >= length_squared {
        (b, 1.0)
    } else {
        // Unlike `a + t * edge`, this stays at right angles to the edge however near the origin it passes.
        let scale = 1.0 / length_squared;
        (edge.cross(a.cross(edge)) * scale, along * scale)
    }
}

#[inline(always)]
pub fn on_triangle(a: DVec3, b: DVec3, c: DVec3) -> Nearest {
    let (ab, ac) = (b - a, c - a);
    let normal = ab.cross(ac);
    let (total, turned) = (normal.length_squared(), normal.cross(a));
    let (weight_b, weight_c) = (-turned.dot(ac), turned.dot(ab));
    let weight_a = total - weight_b - weight_c;
    if weight_a > 0.0 && weight_b > 0.0 && weight_c > 0.0 {
        let scale = 1.0 / total;
        let weights = [weight_a * scale, weight_b * scale, weight_c * scale];
        return Nearest { point: normal * (normal.dot(a) * scale), weights };
    }
    let mut best = Nearest { point: DVec3::INFINITY, weights: [1.0, 0.0, 0.0] };
    let mut offer = |point: DVec3, weights| {
        if point.length_squared() < best.point.length_squared() {
            best = Nearest { point, weights };
        }
    };
    if weight_c <= 0.0 {
        let (point, t) = on_segment(a, b);
        offer(point, [1.0 - t, t, 0.0]);
    }
    if weight_b <= 0.0 {
        let (point, t) = on_segment(a, c);
        offer(point, [1.0 - t, 0.0, t]);
    }
    if weight_a <= 0.0 {
        let (point, t) = on_segment(b, c);
        offer(point, [0.0, 1.0 - t, t]);
    }
    best
}

/// Up to four vertices, no more than are needed to hold their point nearest to the origin.
#[derive(Clone, Copy, Debug)]
pub struct Simplex {
    pub vertices: [Vertex; 4],
    pub count: usize,
    weights: [f64; 3],
}

impl Simplex {
    #[inline(always)]
    pub fn new(first: Vertex) -> Self {
        Self { vertices: [first; 4], count: 1, weights: [1.0, 0.0, 0.0] }
    }

    /// The point of B that goes with the nearest point.
    #[inline(always)]
    pub fn on_b(&self) -> DVec3 {
        let [a, b, c, _] = &self.vertices;
        a.on_b + (b.on_b - a.on_b) * self.weights[1] + (c.on_b - a.on_b) * self.weights[2]
    }

    /// Adds a vertex and returns the new nearest point, which is zero if four vertices enclose the origin. If that
    /// point's square is not below `to_beat`, rounding has ended all progress, and nothing is changed.
    #[inline(always)]
    pub fn add(&mut self, new: Vertex, to_beat: f64) -> Option<DVec3> {
        let tip = new.difference;
        let old = |i: usize| self.vertices[i].difference;
        let (nearest, i, j) = match self.count {
            1 => {
                let (point, t) = on_segment(tip, old(0));
                (Nearest { point, weights: [1.0 - t, t, 0.0] }, 0, 0)
            }
            2 => (on_triangle(tip, old(0), old(1)), 0, 1),
            _ => {
                let edges = [old(0) - tip, old(1) - tip, old(2) - tip];
                let volume = edges[0].cross(edges[1]).dot(edges[2]);
                let mut best: Option<(Nearest, usize, usize)> = None;
                for (i, j) in [(0, 1), (1, 2), (2, 0)] {
                    if edges[i].cross(edges[j]).dot(tip) * volume >= 0.0 {
                        let nearest = on_triangle(tip, old(i), old(j));
                        if best.is_none_or(|best| nearest.point.length_squared() < best.0.point.length_squared()) {
                            best = Some((nearest, i, j));
                        }
                    }
                }
                let Some(best) = best else {
                    (self.vertices[3], self.count) = (new, 4);
                    return Some(DVec3::ZERO);
                };
                best
            }
        };
        (nearest.point.length_squared() < to_beat).then(|| {
            let corners = [new, self.vertices[i], self.vertices[j]];
            (self.count, self.weights) = (0, [0.0; 3]);
            for (corner, weight) in corners.into_iter().zip(nearest.weights) {
                (self.vertices[self.count], self.weights[self.count]) = (corner, weight);
                self.count += usize::from(weight > 0.0);
            }
            nearest.point
        })
    }
}
