//! Questions about a mesh, answered without the engine.

use std::collections::HashMap;

use carom::DVec3;
use carom_scene::TriangleMesh;

/// Cells along the longest side of the mesh.
const CELLS: f64 = 64.0;

/// A mesh's triangles, sorted into a grid.
pub struct Triangles {
    pub all: Vec<[DVec3; 3]>,
    pub low: DVec3,
    pub high: DVec3,
    cells: HashMap<[i32; 3], Vec<usize>>,
}

/// The lowest and highest corners of the box round the points.
pub fn bounds(points: &[DVec3]) -> [DVec3; 2] {
    points.iter().fold([DVec3::INFINITY, DVec3::NEG_INFINITY], |[low, high], &point| [low.min(point), high.max(point)])
}

/// Along the triangle's normal, and twice its area long.
pub fn normal([a, b, c]: [DVec3; 3]) -> DVec3 {
    (b - a).cross(c - a)
}

impl Triangles {
    pub fn new(mesh: &TriangleMesh) -> Self {
        let [low, high] = bounds(&mesh.vertices);
        let all = mesh.triangles.iter().map(|corners| corners.map(|index| mesh.vertices[index as usize]));
        let all = all.filter(|&triangle| normal(triangle) != DVec3::ZERO).collect();
        let mut grid = Self { all, low, high, cells: HashMap::new() };
        for (index, triangle) in grid.all.iter().enumerate() {
            for cell in grid.cells_round(triangle) {
                grid.cells.entry(cell).or_default().push(index);
            }
        }
        grid
    }

    /// Whether the straight line between two points goes through a triangle.
    pub fn lie_between(&self, from: DVec3, to: DVec3) -> bool {
        self.near(&[from, to]).any(|triangle| {
            let [start, end] = [from, to].map(|point| normal(triangle).dot(point - triangle[0]));
            (start > 0.0) != (end > 0.0) && is_over(triangle, from.lerp(to, start / (start - end)))
        })
    }

    /// Whether a triangle comes within `distance` of a point.
    pub fn come_within(&self, distance: f64, point: DVec3) -> bool {
        self.near(&[point - distance, point + distance]).any(|triangle| {
            let on_edge =
                |[a, b]: [DVec3; 2]| a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0));
            is_over(triangle, point) && normal(triangle).normalize().dot(point - triangle[0]).abs() < distance
                || edges(triangle).into_iter().any(|edge| on_edge(edge).distance(point) < distance)
        })
    }

    fn near(&self, points: &[DVec3]) -> impl Iterator<Item = [DVec3; 3]> {
        self.cells_round(points).filter_map(|cell| self.cells.get(&cell)).flatten().map(|&index| self.all[index])
    }

    fn cells_round(&self, points: &[DVec3]) -> impl Iterator<Item = [i32; 3]> + use<> {
        let width = (self.high - self.low).max_element() / CELLS;
        let [low, high] =
            bounds(points).map(|point| ((point.clamp(self.low, self.high) - self.low) / width).as_ivec3());
        (low.x..=high.x).flat_map(move |x| (low.y..=high.y).flat_map(move |y| (low.z..=high.z).map(move |z| [x, y, z])))
    }
}

fn edges([a, b, c]: [DVec3; 3]) -> [[DVec3; 2]; 3] {
    [[a, b], [b, c], [c, a]]
}

/// The margin leaves no crack between neighbours for rounding to slip through.
fn is_over(triangle: [DVec3; 3], point: DVec3) -> bool {
    let up = normal(triangle);
    edges(triangle).into_iter().all(|[a, b]| normal([a, b, point]).dot(up) >= -1e-9 * up.length_squared())
}

#[test]
fn crossings_and_clearances_are_found() {
    let mut mesh = TriangleMesh::default();
    (mesh.vertices, mesh.triangles) = (vec![DVec3::ZERO, DVec3::Z, DVec3::X], vec![[0, 1, 2]]);
    let triangles = Triangles::new(&mesh);
    let (above, beside) = (DVec3::new(0.2, 0.1, 0.2), DVec3::new(0.6, 0.1, 0.6));
    assert!(triangles.lie_between(above, above - DVec3::Y) && triangles.lie_between(above - DVec3::Y, above));
    assert!(!triangles.lie_between(beside, beside - DVec3::Y) && !triangles.lie_between(above, beside));
    assert!(triangles.come_within(0.11, above) && !triangles.come_within(0.09, above));
    assert!(triangles.come_within(0.18, beside) && !triangles.come_within(0.17, beside));
}
