//! Bodies that tumble over a generated landscape.

use super::solids::add_assortment;
use super::{case, centred, side_of_square, Case, Check};
use crate::math::{v3, Rng, V3};
use crate::scene::{Scene, Shape, State};

/// Heights on a square grid centred on the origin, each cell cut into two triangles.
pub struct HeightGrid {
    cells: usize,
    pitch: f32,
    heights: Vec<f32>,
}

impl HeightGrid {
    fn mesh(&self) -> Shape {
        let n = self.cells + 1;
        let vertex = |i: usize| v3(centred(i % n, n, self.pitch), self.heights[i], centred(i / n, n, self.pitch));
        let mut triangles = Vec::new();
        for cell in 0..self.cells * self.cells {
            let (a, n) = ((cell / self.cells * n + cell % self.cells) as u32, n as u32);
            triangles.extend([[a, a + n, a + 1], [a + 1, a + n, a + n + 1]]);
        }
        Shape::Mesh { vertices: (0..n * n).map(vertex).collect(), triangles }
    }

    /// Height of the triangle under (x, z), or `None` off the edge.
    pub fn height(&self, x: f32, z: f32) -> Option<f32> {
        let size = self.cells as f32;
        let (u, w) = (x / self.pitch + 0.5 * size, z / self.pitch + 0.5 * size);
        if !(0.0..size).contains(&u) || !(0.0..size).contains(&w) {
            return None;
        }
        let h = |di: usize, dj: usize| self.heights[(w as usize + dj) * (self.cells + 1) + u as usize + di];
        let (u, w) = (u.fract(), w.fract());
        Some(if u + w <= 1.0 {
            h(0, 0) * (1.0 - u - w) + h(1, 0) * u + h(0, 1) * w
        } else {
            h(1, 1) * (u + w - 1.0) + h(1, 0) * (1.0 - w) + h(0, 1) * (1.0 - u)
        })
    }
}

/// A bumpy bowl of about 50 triangles per body (100,352 at the default size).
pub fn terrain(n: usize, rng: &mut Rng) -> Case {
    let mut scene = Scene::default();
    let shapes = add_assortment(&mut scene, rng);
    let (cells, pitch) = (side_of_square(25 * n).max(32), 0.5);
    let curve = 0.6 / (cells as f32 * pitch);
    let heights = (0..(cells + 1) * (cells + 1))
        .map(|i| {
            let (x, z) = (centred(i % (cells + 1), cells + 1, pitch), centred(i / (cells + 1), cells + 1, pitch));
            curve * (x * x + z * z) + 0.4 * (0.9 * x).sin() * (0.7 * z).cos() + rng.range(-0.04, 0.04)
        })
        .collect();
    let grid = HeightGrid { cells, pitch, heights };
    let mesh = scene.shape(grid.mesh());
    scene.add(mesh, false, State::at(V3::ZERO));
    let k = side_of_square(n);
    for i in 0..n {
        let (x, z) = (centred(i % k, k, 2.0), centred(i / k, k, 2.0));
        let pos = v3(x, grid.height(x, z).expect("lattice is over the mesh") + rng.range(1.0, 2.0), z);
        let start = State { pos, rot: rng.rotation(), linvel: rng.in_cube(3.0), angvel: rng.in_cube(5.0) };
        scene.add(shapes[i % shapes.len()], true, start);
    }
    case(scene, 300, vec![Check::Above(grid), Check::Overlap, Check::Settling])
}
