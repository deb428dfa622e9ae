//! The part of a surface that lies in one box-shaped cell.

use glam::{BVec3, DVec3};

use crate::hull::quickhull::triangulate;
use crate::math::{greatest, max, min};
use crate::{Aabb, Shape, ShapeError};

/// How many triangles stand for a piece when its concavity is estimated.
const SAMPLES: usize = 400;

/// Cuts are tried at each of this many equal steps along each axis.
const STEPS: usize = 8;

/// How far a hull may fall short of its piece, as a fraction of the mesh's extent. A finely curved surface then
/// gives hulls of dozens of corners, not of thousands.
const SLACK: f64 = 1e-3;

/// The thickness given to a flat piece, as a fraction of the mesh's extent.
const SHEET: f64 = 5e-3;

type Triangle = [DVec3; 3];

pub struct Piece {
    triangles: Vec<Triangle>,
    cell: Aabb,
    area: f64,
    /// Roughly the empty volume that the piece's hull would fill.
    excess: f64,
}

fn area_vector(&[a, b, c]: &Triangle) -> DVec3 {
    (b - a).cross(c - a) * 0.5
}

fn area(triangles: &[Triangle]) -> f64 {
    triangles.iter().map(|triangle| area_vector(triangle).length()).sum()
}

impl Piece {
    pub fn new(triangles: Vec<Triangle>, cell: Aabb) -> Self {
        Self { area: area(&triangles), excess: excess(&triangles), triangles, cell }
    }

    /// The excess volume if its mean thickness is more than `tolerance`, and otherwise zero.
    pub fn excess_beyond(&self, tolerance: f64) -> f64 {
        if self.excess > tolerance * self.area { self.excess } else { 0.0 }
    }

    /// The two sides of the best cut.
    pub fn split(self) -> Vec<Self> {
        let bounds = Aabb::of_points(self.triangles.iter().flatten().copied());
        let mut cuts = Vec::new();
        for axis in 0..3 {
            let (low, size) = (bounds.min[axis], bounds.size()[axis]);
            cuts.extend((1..STEPS).map(|step| (axis, low + size * step as f64 / STEPS as f64)));
            cuts.extend(self.largest_ledge(axis, &bounds).map(|level| (axis, level)));
        }
        let cost = |&(axis, level): &(usize, f64)| match cut(&self.triangles, axis, level) {
            [low, high] if low.is_empty() || high.is_empty() => f64::INFINITY,
            [low, high] => excess(&low) + excess(&high),
        };
        let (best, gain) = greatest(cuts.iter().map(|cut| -cost(cut)));
        if gain == f64::NEG_INFINITY {
            return vec![Self { excess: 0.0, ..self }];
        }
        let (axis, level) = cuts[best];
        let ([low, high], mut low_cell, mut high_cell) = (cut(&self.triangles, axis, level), self.cell, self.cell);
        (low_cell.max[axis], high_cell.min[axis]) = (level, level);
        vec![Self::new(low, low_cell), Self::new(high, high_cell)]
    }

    /// The level of the largest inner triangle that faces along `axis`. Built things come apart exactly there.
    fn largest_ledge(&self, axis: usize, bounds: &Aabb) -> Option<f64> {
        let score = |triangle: &Triangle| {
            let level = triangle[0][axis];
            let is_inner = bounds.min[axis] < level && level < bounds.max[axis];
            if is_inner && triangle.iter().all(|corner| corner[axis] == level) { area(&[*triangle]) } else { 0.0 }
        };
        let (index, area) = greatest(self.triangles.iter().map(score));
        (area > 0.0).then(|| self.triangles[index][0][axis])
    }

    pub fn cell_corners(&self) -> impl Iterator<Item = DVec3> {
        (0..8).map(|i| DVec3::select(BVec3::new(i & 1 == 0, i & 2 == 0, i & 4 == 0), self.cell.min, self.cell.max))
    }

    /// The hull of the piece and `extra` points, in a mesh whose longest side is `extent`.
    pub fn hull(&self, extra: impl Iterator<Item = DVec3>, extent: f64) -> Result<Shape, ShapeError> {
        let mut points: Vec<DVec3> = self.triangles.iter().flatten().copied().chain(extra).collect();
        let simplified = |points: &[DVec3]| {
            let surface = triangulate(points, SLACK * extent).unwrap_or_default();
            Shape::hull(surface.iter().flat_map(|triangle| triangle.corners.map(|corner| points[corner])))
        };
        // A sliver would set the tolerances of the whole compound.
        if let Some(hull) = simplified(&points).ok().filter(|hull| hull.half_width() >= 0.5 * SHEET * extent) {
            return Ok(hull);
        }
        let offsets = DVec3::AXES.map(|axis| [axis, -axis].map(|direction| direction * (0.5 * SHEET * extent)));
        points =
            points.iter().flat_map(|&point| offsets.as_flattened().iter().map(move |offset| point + offset)).collect();
        simplified(&points)
    }
}

/// Sums, over the surface, how far a ray along its normal runs before it leaves the hull. Depth within the hull would
/// not do: a thin slice of a cup is shallow everywhere, yet its hull is a lid.
fn excess(triangles: &[Triangle]) -> f64 {
    // Even steps of area pick large triangles often and small ones seldom.
    let total = area(triangles);
    let (step, mut due, mut samples) = (total / SAMPLES as f64, 0.0, Vec::new());
    for triangle in triangles {
        due += area_vector(triangle).length();
        if due >= step || triangles.len() <= SAMPLES {
            samples.push((triangle, std::mem::take(&mut due)));
        }
    }
    let points: Vec<DVec3> = samples.iter().flat_map(|sample| *sample.0).collect();
    let slack = SLACK * Aabb::of_points(points.iter().copied()).size().max_element();
    let planes: Vec<(DVec3, f64)> = (triangulate(&points, slack).unwrap_or_default().iter())
        .map(|face| face.corners.map(|corner| points[corner]))
        .filter_map(|face| area_vector(&face).try_normalize().map(|normal| (normal, normal.dot(face[0]))))
        .collect();
    let run = |triangle: &Triangle| {
        let (start, ray) = (triangle.iter().sum::<DVec3>() / 3.0, area_vector(triangle).normalize_or_zero());
        let exits = planes.iter().filter(|plane| plane.0.dot(ray) > 0.0);
        let runs = exits.map(|&(normal, offset)| (offset + slack - normal.dot(start)) / normal.dot(ray));
        max(runs.reduce(min).unwrap_or(0.0) - slack, 0.0)
    };
    samples.iter().map(|&(triangle, area)| area * run(triangle)).sum()
}

/// The parts of `triangles` below and above `level` along `axis`.
fn cut(triangles: &[Triangle], axis: usize, level: f64) -> [Vec<Triangle>; 2] {
    [1.0, -1.0].map(|side: f64| {
        let (mut kept, mut polygon) = (Vec::new(), Vec::new());
        for triangle in triangles {
            let heights = triangle.map(|corner| side * (corner[axis] - level));
            // A triangle in the plane belongs to the side that it bounds.
            let is_bound = heights == [0.0; 3] && side * area_vector(triangle)[axis] > 0.0;
            if !is_bound && heights.iter().all(|&height| height >= 0.0) {
                continue;
            }
            polygon.clear();
            for (i, j) in [(0, 1), (1, 2), (2, 0)] {
                if heights[i] <= 0.0 {
                    polygon.push(triangle[i]);
                }
                if heights[i] * heights[j] < 0.0 {
                    let mut crossing =
                        triangle[i] + (triangle[j] - triangle[i]) * (heights[i] / (heights[i] - heights[j]));
                    crossing[axis] = level;
                    polygon.push(crossing);
                }
            }
            kept.extend((2..polygon.len()).map(|i| [polygon[0], polygon[i - 1], polygon[i]]));
        }
        kept
    })
}
