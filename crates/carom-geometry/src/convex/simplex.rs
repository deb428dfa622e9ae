//! The point of a segment, triangle or tetrahedron that is nearest to the origin.

use glam::DVec3;

/// A point of the difference B − A of two cores.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vertex {
    pub difference: DVec3,
    /// The point of B that it came from.
    pub on_b: DVec3,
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

/// A triangle, given by one corner and the two edges that leave it.
#[derive(Clone, Copy)]
pub struct Corner {
    normal: DVec3,
    /// How far along each edge the plane's nearest point is, times the square of `normal`.
    weights: [f64; 2],
}

impl Corner {
    #[inline(always)]
    pub fn new(tip: DVec3, first: DVec3, second: DVec3) -> Self {
        let normal = first.cross(second);
        let turned = normal.cross(tip);
        Self { normal, weights: [-turned.dot(second), turned.dot(first)] }
    }

    /// The nearest point of the triangle's plane, and how far along each edge it is.
    #[inline(always)]
    pub fn in_plane(&self, tip: DVec3) -> (DVec3, [f64; 2]) {
        let scale = 1.0 / self.normal.length_squared();
        (self.normal * (self.normal.dot(tip) * scale), self.weights.map(|weight| weight * scale))
    }
}

/// Up to four vertices, no more than are needed to hold their point nearest to the origin.
#[derive(Clone, Copy, Debug)]
pub struct Simplex {
    pub vertices: [Vertex; 4],
    pub count: usize,
    /// How far the nearest point is from the first vertex towards the second and the third.
    weights: [f64; 2],
}

impl Simplex {
    #[inline(always)]
    pub fn new(first: Vertex) -> Self {
        Self { vertices: [first; 4], count: 1, weights: [0.0; 2] }
    }

    /// The part of a segment that holds its point nearest to the origin, and that point.
    #[inline(always)]
    pub fn segment(a: Vertex, b: Vertex) -> (Self, DVec3) {
        let (point, share) = on_segment(a.difference, b.difference);
        let simplex = match share {
            0.0 => Self::new(a),
            1.0 => Self::new(b),
            _ => Self { vertices: [a, b, a, a], count: 2, weights: [share, 0.0] },
        };
        (simplex, point)
    }

    /// The point of B that goes with the nearest point.
    #[inline(always)]
    pub fn on_b(&self) -> DVec3 {
        let [a, b, c, _] = &self.vertices;
        a.on_b + (b.on_b - a.on_b) * self.weights[0] + (c.on_b - a.on_b) * self.weights[1]
    }

    /// Adds a vertex and returns the new nearest point, which is zero if four vertices enclose the origin. If that
    /// point's square is not below `to_beat`, rounding has ended all progress, and nothing is changed.
    ///
    /// The new vertex is always part of the answer, so only the faces and edges that meet at it are tried.
    #[inline(always)]
    pub fn add(&mut self, new: Vertex, to_beat: f64) -> Option<DVec3> {
        let tip = new.difference;
        let edges = [0, 1, 2].map(|i| self.vertices[i].difference - tip);
        let towards = |i: usize| edges[i].dot(tip) < 0.0;
        let side = |i: usize| Corner::new(tip, edges[i], edges[(i + 1) % 3]);
        // One bit for each face, from edge i to the next, and for each edge, in whose region the origin lies.
        let (faces, lines) = match self.count {
            1 => (0, 1),
            2 => {
                let [first, second] = side(0).weights.map(|weight| weight > 0.0);
                (u32::from(first & second), bits([towards(0) & !second, towards(1) & !first, false]))
            }
            _ => {
                let sides = [side(0), side(1), side(2)];
                let volume = sides[0].normal.dot(edges[2]);
                let outside = sides.map(|side| side.normal.dot(tip) * volume >= 0.0);
                if outside == [false; 3] {
                    (self.vertices[3], self.count) = (new, 4);
                    return Some(DVec3::ZERO);
                }
                let has = |face: usize, edge: usize| sides[face % 3].weights[edge] > 0.0;
                let faces = bits([0, 1, 2].map(|i| outside[i] & has(i, 0) & has(i, 1)));
                (faces, bits([0, 1, 2].map(|i| towards(i) & !has(i, 1) & !has(i + 2, 0))))
            }
        };
        let (point, i, count, weights) = if faces != 0 {
            let i = faces.trailing_zeros() as usize % 3;
            let (point, weights) = side(i).in_plane(tip);
            (point, i, 3, weights)
        } else {
            let i = lines.trailing_zeros() as usize % 3;
            let (point, share) = on_segment(tip, self.vertices[i].difference);
            (point, i, 1 + usize::from(share > 0.0), [share, 0.0])
        };
        (point.length_squared() < to_beat).then(|| {
            (self.vertices[1], self.vertices[2]) = (self.vertices[i], self.vertices[(i + 1) % 3]);
            self.vertices[0] = new;
            (self.count, self.weights) = (count, weights);
            point
        })
    }
}

#[inline(always)]
fn bits([first, second, third]: [bool; 3]) -> u32 {
    u32::from(first) | u32::from(second) << 1 | u32::from(third) << 2
}
