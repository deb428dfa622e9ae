//! The triangles of a convex hull, by Barber, Dobkin and Huhdanpaa's Quickhull.
//!
//! Points are first snapped to a grid of 2⁴⁰ cells a side. Which side of a triangle a point is on is then exact in
//! 128-bit integers, so no input can tangle the surface.

use std::collections::VecDeque;

use glam::DVec3;

use crate::Aabb;
use crate::math::greatest;
use crate::tolerance::FLAT_HULL;

const GRID_CELLS: f64 = (1u64 << 40) as f64;

/// A triangle of the surface, anticlockwise seen from outside.
#[derive(Clone, Copy, Debug)]
pub struct HullTriangle {
    pub corners: [usize; 3],
    /// The triangle across the edge from each corner to the next.
    pub neighbours: [usize; 3],
}

struct Face {
    triangle: HullTriangle,
    normal: [i128; 3],
    /// The points above this face that no other face has claimed.
    outside: Vec<usize>,
    removed: bool,
}

struct Builder {
    grid: Vec<[i64; 3]>,
    faces: Vec<Face>,
}

/// The closed surface around `points`, or `None` if they are flat. Points may be left outside it by up to `slack`.
pub fn triangulate(points: &[DVec3], slack: f64) -> Option<Vec<HullTriangle>> {
    let bounds = Aabb::of_points(points.iter().copied());
    let extent = bounds.size().max_element();
    let [a, b, c, d] = first_tetrahedron(points, extent)?;
    let scale = GRID_CELLS / extent;
    let grid = points.iter().map(|&point| ((point - bounds.min) * scale).to_array().map(|x| x as i64)).collect();
    let mut builder = Builder { grid, faces: Vec::new() };
    builder.add_face([a, b, c], [1, 2, 3]);
    builder.add_face([b, a, d], [0, 3, 2]);
    builder.add_face([c, b, d], [0, 1, 3]);
    builder.add_face([a, c, d], [0, 2, 1]);
    builder.assign(0..points.len(), 0);

    // Faces are only ever appended, so one pass visits them all.
    let mut next = 0;
    while let Some(face) = builder.faces.get(next) {
        if let Some(&apex) = face.outside.iter().max_by_key(|&&point| builder.height(face, point)) {
            let normal_length = DVec3::from_array(face.normal.map(|x| x as f64)).length();
            if builder.height(face, apex) as f64 > slack * scale * normal_length {
                builder.add_point(apex, next);
            }
        }
        next += 1;
    }
    Some(builder.finish())
}

/// Four points far apart, the last below the anticlockwise triangle of the others.
fn first_tetrahedron(points: &[DVec3], extent: f64) -> Option<[usize; 4]> {
    let furthest = |distance: &dyn Fn(DVec3) -> f64| {
        let (index, distance) = greatest(points.iter().map(|&point| distance(point)));
        (distance > FLAT_HULL * extent).then_some(index)
    };
    let first = *points.first()?;
    let a = furthest(&|point| point.distance(first))?;
    let b = furthest(&|point| point.distance(points[a]))?;
    let along = (points[b] - points[a]).normalize();
    let c = furthest(&|point| (point - points[a]).cross(along).length())?;
    let normal = along.cross(points[c] - points[a]).normalize();
    let d = furthest(&|point| normal.dot(point - points[a]).abs())?;
    Some(if normal.dot(points[d] - points[a]) < 0.0 { [a, b, c, d] } else { [b, a, c, d] })
}

impl Builder {
    fn offset(&self, from: usize, to: usize) -> [i128; 3] {
        [0, 1, 2].map(|axis| i128::from(self.grid[to][axis] - self.grid[from][axis]))
    }

    fn height(&self, face: &Face, point: usize) -> i128 {
        let offset = self.offset(face.triangle.corners[0], point);
        (0..3).map(|axis| face.normal[axis] * offset[axis]).sum()
    }

    fn add_face(&mut self, corners: [usize; 3], neighbours: [usize; 3]) {
        let (u, v) = (self.offset(corners[0], corners[1]), self.offset(corners[0], corners[2]));
        let normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
        let triangle = HullTriangle { corners, neighbours };
        self.faces.push(Face { triangle, normal, outside: Vec::new(), removed: false });
    }

    /// Hands each point to the first face from `first_face` on that it is above.
    fn assign(&mut self, points: impl IntoIterator<Item = usize>, first_face: usize) {
        for point in points {
            if let Some(face) = (first_face..self.faces.len()).find(|&face| self.height(&self.faces[face], point) > 0) {
                self.faces[face].outside.push(point);
            }
        }
    }

    /// Replaces the faces that `apex` sees, `seen` among them, with a cone from it to their outline.
    fn add_point(&mut self, apex: usize, seen: usize) {
        let (mut horizon, mut orphans, mut queue) = (Vec::new(), Vec::new(), VecDeque::from([seen]));
        self.faces[seen].removed = true;
        while let Some(face) = queue.pop_front() {
            orphans.extend(std::mem::take(&mut self.faces[face].outside));
            let HullTriangle { corners, neighbours } = self.faces[face].triangle;
            for (edge, neighbour) in neighbours.into_iter().enumerate() {
                if self.height(&self.faces[neighbour], apex) <= 0 {
                    horizon.push((corners[edge], corners[(edge + 1) % 3], neighbour));
                } else if !std::mem::replace(&mut self.faces[neighbour].removed, true) {
                    queue.push_back(neighbour);
                }
            }
        }

        horizon.sort_unstable();
        let first = self.faces.len();
        for &(from, to, kept) in &horizon {
            let added = self.faces.len();
            let kept_triangle = &mut self.faces[kept].triangle;
            for edge in (0..3).filter(|&edge| kept_triangle.corners[edge] == to) {
                kept_triangle.neighbours[edge] = added;
            }
            let following = first + horizon.partition_point(|edge| edge.0 < to);
            self.add_face([from, to, apex], [kept, following, 0]);
        }
        for added in first..self.faces.len() {
            let following = self.faces[added].triangle.neighbours[1];
            self.faces[following].triangle.neighbours[2] = added;
        }
        self.assign(orphans, first);
    }

    fn finish(self) -> Vec<HullTriangle> {
        let (mut triangles, mut renumbered) = (Vec::new(), Vec::new());
        for face in &self.faces {
            renumbered.push(triangles.len());
            if !face.removed {
                triangles.push(face.triangle);
            }
        }
        for triangle in &mut triangles {
            triangle.neighbours = triangle.neighbours.map(|face| renumbered[face]);
        }
        triangles
    }
}
