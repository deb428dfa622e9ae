//! Triangle meshes.

use glam::DVec3;

use crate::bvh::Bvh;
use crate::convex::Triangle;
use crate::error::check_size;
use crate::math::greatest;
use crate::tolerance::SLIVER;
use crate::{Aabb, ShapeError};

/// Stands for the wing of an edge that has no neighbour, or several.
const NO_WING: u32 = u32::MAX;

/// All that a query reads of a triangle but its vertices, so that it waits for memory once.
#[derive(Clone, Debug)]
struct Face {
    corners: [u32; 3],
    /// For the edge from each corner to the next, the far vertex of the triangle on its other side.
    wings: [u32; 3],
    /// Zero for a triangle without area.
    normal: DVec3,
}

/// A surface of two-sided triangles. See [`Shape::mesh`](crate::Shape::mesh).
#[derive(Clone, Debug)]
pub struct Mesh {
    vertices: Vec<DVec3>,
    faces: Vec<Face>,
    pub(crate) slots: Vec<u16>,
    pub(crate) tree: Bvh,
    pub(crate) bounds: Aabb,
    pub(crate) area: f64,
}

impl Mesh {
    pub(crate) fn new(vertices: Vec<DVec3>, triangles: Vec<[u32; 3]>) -> Result<Self, ShapeError> {
        let mut normals = vec![DVec3::ZERO; triangles.len()];
        let (mut items, mut bounds, mut area) = (Vec::with_capacity(triangles.len()), Aabb::EMPTY, 0.0);
        for (triangle, indices) in triangles.iter().enumerate() {
            if let Some(&vertex) = indices.iter().find(|&&vertex| vertex as usize >= vertices.len()) {
                return Err(ShapeError::VertexIndex { triangle, vertex, vertices: vertices.len() });
            }
            let [a, b, c] = indices.map(|vertex| vertices[vertex as usize]);
            let normal = (b - a).cross(c - a);
            if normal.length() > SLIVER * greatest([b - a, c - b, a - c].map(DVec3::length_squared)).1 {
                normals[triangle] = normal / normal.length();
                area += 0.5 * normal.length();
                let own = Aabb::of_points([a, b, c]);
                bounds = bounds.union(own);
                items.push((triangle as u32, own));
            }
        }
        if items.is_empty() {
            return Err(ShapeError::EmptyMesh);
        }
        check_size("mesh extent", bounds.size().max_element())?;
        let wings = find_wings(&vertices, &triangles, &normals);
        let faces = triangles
            .into_iter()
            .zip(wings)
            .zip(normals)
            .map(|((corners, wings), normal)| Face { corners, wings, normal })
            .collect();
        Ok(Self { vertices, faces, slots: Vec::new(), tree: Bvh::new(items), bounds, area })
    }

    /// The vertices, as given.
    pub fn vertices(&self) -> &[DVec3] {
        &self.vertices
    }

    /// The triangles, as given. A contact's part is an index into them.
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = [u32; 3]> {
        self.faces.iter().map(|face| face.corners)
    }

    #[inline(always)]
    pub(crate) fn triangle(&self, index: u32) -> Triangle {
        Triangle { corners: self.corners(index), normal: self.faces[index as usize].normal }
    }

    #[inline(always)]
    pub(crate) fn corners(&self, triangle: u32) -> [DVec3; 3] {
        let [a, b, c] = self.faces[triangle as usize].corners;
        [self.vertices[a as usize], self.vertices[b as usize], self.vertices[c as usize]]
    }

    /// The far vertex of the only other triangle on the edge that starts at `corner`.
    #[inline]
    pub(crate) fn wing(&self, triangle: u32, corner: usize) -> Option<DVec3> {
        self.vertices.get(self.faces[triangle as usize].wings[corner] as usize).copied()
    }
}

/// Pairs up edges by the positions of their ends, so that a soup is joined like any other mesh.
fn find_wings(vertices: &[DVec3], triangles: &[[u32; 3]], normals: &[DVec3]) -> Vec<[u32; 3]> {
    let bits = |vertex: &u32| vertices[*vertex as usize].to_array().map(f64::to_bits);
    let mut by_position: Vec<u32> = (0..vertices.len() as u32).collect();
    by_position.sort_by_key(bits);
    let mut merged = vec![0; vertices.len()];
    for equal in by_position.chunk_by(|a, b| bits(a) == bits(b)) {
        equal.iter().for_each(|&vertex| merged[vertex as usize] = equal[0]);
    }

    let mut edges = Vec::with_capacity(3 * triangles.len());
    for (triangle, indices) in triangles.iter().enumerate().filter(|&(i, _)| normals[i] != DVec3::ZERO) {
        for corner in 0..3 {
            let [from, to, far] = [0, 1, 2].map(|step| merged[indices[(corner + step) % 3] as usize]);
            edges.push(([from.min(to), from.max(to)], triangle as u32, corner as u8, far));
        }
    }
    edges.sort_unstable();
    let mut wings = vec![[NO_WING; 3]; triangles.len()];
    for shared in edges.chunk_by(|a, b| a.0 == b.0) {
        if let &[(_, first, first_corner, first_far), (_, second, second_corner, second_far)] = shared {
            wings[first as usize][usize::from(first_corner)] = second_far;
            wings[second as usize][usize::from(second_corner)] = first_far;
        }
    }
    wings
}
