//! Terrain given as heights on a grid.

use glam::DVec3;

use crate::error::{check_points, check_size};
use crate::{Mesh, ShapeError};

/// Triangles over a regular grid. See [`Shape::height_field`](crate::Shape::height_field).
///
/// Cells are numbered along X and then along Z. Cell `i` holds triangles `2i` and `2i + 1`, and the first of them
/// has the cell's corner of least X and Z.
#[derive(Clone, Debug)]
pub struct HeightField {
    columns: usize,
    spacing: [f64; 2],
    pub(crate) mesh: Mesh,
}

impl HeightField {
    pub(crate) fn new(heights: Vec<f64>, columns: usize, spacing: [f64; 2]) -> Result<Self, ShapeError> {
        if columns < 2 || heights.len() / columns < 2 || !heights.len().is_multiple_of(columns) {
            return Err(ShapeError::Grid { heights: heights.len(), columns });
        }
        check_size("height field spacing along x", spacing[0])?;
        check_size("height field spacing along z", spacing[1])?;
        let rows = heights.len() / columns;
        let centred = |index: usize, count: usize| index as f64 - 0.5 * (count - 1) as f64;
        let samples = heights.iter().enumerate().map(|(i, &height)| {
            DVec3::new(centred(i % columns, columns) * spacing[0], height, centred(i / columns, rows) * spacing[1])
        });
        let triangles = (0..heights.len() - columns).filter(|i| i % columns + 1 < columns).flat_map(|i| {
            let (near, far) = (i as u32, (i + columns) as u32);
            [[near, far, near + 1], [near + 1, far, far + 1]]
        });
        let mesh = Mesh::new(check_points("height field sample", samples)?, triangles.collect())?;
        Ok(Self { columns, spacing, mesh })
    }

    /// The heights, row after row.
    pub fn heights(&self) -> impl ExactSizeIterator<Item = f64> {
        self.mesh.vertices().iter().map(|vertex| vertex.y)
    }

    /// How many heights are in a row.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The distance between samples along X and along Z.
    pub fn spacing(&self) -> [f64; 2] {
        self.spacing
    }
}
