//! For each direction, four vertices of a large hull among which the furthest is, or from which it is a short climb.

use glam::DVec3;

use crate::math::max;

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub vertices: [u16; 4],
    /// Whether the furthest is among them for all directions of the cell.
    pub sure: bool,
}

/// The directions are the cells of a cube's six faces.
#[derive(Clone, Debug, Default)]
pub struct Compass {
    side: usize,
    cells: Vec<Cell>,
}

impl Compass {
    /// `furthest` climbs from a vertex along a direction. Only the first 65,536 vertices can be in a cell.
    pub fn new<'a>(
        vertices: &[DVec3],
        start: u16,
        furthest: impl Fn(usize, DVec3) -> usize,
        neighbours: impl Fn(usize) -> &'a [u32],
    ) -> Self {
        let (side, mut from) = ((2 * vertices.len()).isqrt().min(24), usize::from(start));
        let (mut cells, mut rivals) = (Vec::with_capacity(6 * side * side), Vec::new());
        for cell in 0..6 * side * side {
            let (face, row, column) = (cell / (side * side), cell / side % side, cell % side);
            let corners = [[0, 0], [0, 1], [1, 1], [1, 0]].map(|[down, along]| {
                let mut direction = DVec3::splat(if face % 2 == 0 { 1.0 } else { -1.0 });
                direction[(face / 2 + 1) % 3] = (2 * (row + down)) as f64 / side as f64 - 1.0;
                direction[(face / 2 + 2) % 3] = (2 * (column + along)) as f64 / side as f64 - 1.0;
                direction
            });
            let winners = corners.map(|corner| {
                from = furthest(from, corner);
                from
            });
            // What one vertex beats at all four corners it beats in between. The others are connected.
            let beats = |a: usize, b: usize| corners.iter().all(|corner| corner.dot(vertices[a] - vertices[b]) > 0.0);
            rivals.clear();
            rivals.push(from);
            let mut next = 0;
            while next < rivals.len() && rivals.len() <= 4 {
                for other in neighbours(rivals[next]).iter().map(|&other| other as usize) {
                    if !rivals.contains(&other) && !winners.iter().any(|&winner| beats(winner, other)) {
                        rivals.push(other);
                    }
                }
                next += 1;
            }
            let sure = rivals.len() <= 4 && u16::try_from(vertices.len()).is_ok();
            let chosen = if sure { std::array::from_fn(|at| rivals[at % rivals.len()]) } else { winners };
            cells.push(Cell { vertices: chosen.map(|vertex| u16::try_from(vertex).unwrap_or(start)), sure });
        }
        Self { side, cells }
    }

    #[inline(always)]
    pub fn cell(&self, DVec3 { x, y, z }: DVec3) -> &Cell {
        let (along_y, along_z) = (y.abs() > x.abs(), z.abs() > max(x.abs(), y.abs()));
        let axis = (usize::from(along_y) | usize::from(along_z) << 1).min(2);
        let turns = [x, y, z, x, y];
        let (half, main) = (0.5 * self.side as f64, turns[axis]);
        let scale = half / main.abs();
        let index = |across: f64| ((across * scale + half) as u32 as usize).min(self.side - 1);
        let face = 2 * axis + usize::from(main < 0.0);
        &self.cells[(face * self.side + index(turns[axis + 1])) * self.side + index(turns[axis + 2])]
    }
}
