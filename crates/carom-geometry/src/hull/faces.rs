//! Merges the coplanar triangles of a hull into polygons.

use glam::DVec3;

use super::quickhull::HullTriangle;

/// A flat side of a hull.
pub struct Polygon {
    pub normal: DVec3,
    /// Anticlockwise seen from outside.
    pub corners: Vec<usize>,
    /// Every vertex of the merged triangles, corner or not.
    pub members: Vec<usize>,
}

/// Grows a polygon from each largest remaining triangle. All are measured against that triangle's plane, so a
/// finely curved surface does not melt into one face.
pub fn merge(points: &[DVec3], triangles: &[HullTriangle], tolerance: f64) -> Vec<Polygon> {
    let area_vector = |triangle: usize| {
        let [a, b, c] = triangles[triangle].corners.map(|corner| points[corner]);
        (b - a).cross(c - a)
    };
    let mut largest_first: Vec<usize> = (0..triangles.len()).collect();
    largest_first.sort_by(|&a, &b| area_vector(b).length_squared().total_cmp(&area_vector(a).length_squared()));
    let (mut polygons, mut taken) = (Vec::new(), vec![false; triangles.len()]);
    for seed in largest_first {
        let Some(normal) = area_vector(seed).try_normalize().filter(|_| !taken[seed]) else { continue };
        let anchor = points[triangles[seed].corners[0]];
        let in_plane = |corner: &usize| normal.dot(points[*corner] - anchor).abs() <= tolerance;
        let (mut members, mut waiting) = (Vec::new(), vec![seed]);
        taken[seed] = true;
        while let Some(triangle) = waiting.pop() {
            members.extend(triangles[triangle].corners);
            for neighbour in triangles[triangle].neighbours {
                if !taken[neighbour] && triangles[neighbour].corners.iter().all(in_plane) {
                    taken[neighbour] = true;
                    waiting.push(neighbour);
                }
            }
        }
        members.sort_unstable();
        members.dedup();
        let corners = outline(points, &members, normal, tolerance);
        if corners.len() >= 3 {
            polygons.push(Polygon { normal, corners, members });
        }
    }
    polygons
}

/// The convex outline of `members` seen along `normal` (Andrew's monotone chain), without corners that stand out
/// from it by less than `tolerance`.
fn outline(points: &[DVec3], members: &[usize], normal: DVec3, tolerance: f64) -> Vec<usize> {
    let (u, v) = normal.any_orthonormal_pair();
    let flat = |member: usize| {
        let offset = points[member] - points[members[0]];
        glam::DVec2::new(u.dot(offset), v.dot(offset)) + 0.0
    };
    let bulges =
        |a, b, c, least: f64| (flat(b) - flat(a)).perp_dot(flat(c) - flat(a)) > least * flat(a).distance(flat(c));
    let mut sorted = members.to_vec();
    sorted.sort_by(|&a, &b| flat(a).x.total_cmp(&flat(b).x).then(flat(a).y.total_cmp(&flat(b).y)));
    let mut ring: Vec<usize> = Vec::new();
    for _ in 0..2 {
        let start = ring.len();
        for &next in &sorted {
            while ring.len() >= start + 2 && !bulges(ring[ring.len() - 2], ring[ring.len() - 1], next, 0.0) {
                ring.pop();
            }
            ring.push(next);
        }
        ring.pop();
        sorted.reverse();
    }
    let mut i = 0;
    while i < ring.len() && ring.len() > 3 {
        if bulges(ring[(i + ring.len() - 1) % ring.len()], ring[i], ring[(i + 1) % ring.len()], tolerance) {
            i += 1;
        } else {
            ring.remove(i);
        }
    }
    ring
}
