//! What surfaces are made of, and what two of them do when they meet.

use crate::error::{self, Error};

/// How a surface bounces and grips.
///
/// Two bodies of one material meet with its own numbers. Different materials meet with the geometric mean
/// of each number, so anything on ice is slippery and anything on clay is dead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// The share of an impact's compression that is given back, from 0 (the default) to 1.
    pub restitution: f64,
    /// Coulomb's coefficient for sliding and for impacts. The default is 0.5.
    pub friction: f64,
    /// A gripping bounce leaves with this share of its slip reversed, from 0 (the default) to 1. It is what
    /// sends a superball to and fro.
    pub tangential_restitution: f64,
}

impl Default for Material {
    fn default() -> Material {
        Material { restitution: 0.0, friction: 0.5, tangential_restitution: 0.0 }
    }
}

impl Material {
    fn validate(&self) -> Result<(), Error> {
        error::within("restitution", self.restitution, 0.0, 1.0)?;
        error::within("friction", self.friction, 0.0, 1000.0)?;
        error::within("tangential_restitution", self.tangential_restitution, 0.0, 1.0)?;
        Ok(())
    }

    fn mix(&self, other: &Material) -> Material {
        let mean = |a: f64, b: f64| (a * b).sqrt();
        Material {
            restitution: mean(self.restitution, other.restitution),
            friction: mean(self.friction, other.friction),
            tangential_restitution: mean(self.tangential_restitution, other.tangential_restitution),
        }
    }
}

/// A material of one world, from [`World::add_material`](crate::World::add_material). The default id is
/// [`Material::default`] in every world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MaterialId(u32);

/// The numbers of one contact.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Surface {
    pub restitution: f32,
    pub friction: f32,
    pub tangential_restitution: f32,
}

#[derive(Clone)]
pub(crate) struct Materials(Vec<Material>);

impl Default for Materials {
    fn default() -> Materials {
        Materials(vec![Material::default()])
    }
}

impl Materials {
    pub fn add(&mut self, material: Material) -> Result<MaterialId, Error> {
        material.validate()?;
        self.0.push(material);
        Ok(MaterialId(self.0.len() as u32 - 1))
    }

    pub fn get(&self, id: MaterialId) -> Result<&Material, Error> {
        self.0.get(id.0 as usize).map_or_else(|| error::invalid("material", "belongs to another world"), Ok)
    }

    pub fn between(&self, a: MaterialId, b: MaterialId) -> Surface {
        let first = &self.0[a.0 as usize];
        let mixed = if a == b { *first } else { first.mix(&self.0[b.0 as usize]) };
        Surface {
            restitution: mixed.restitution as f32,
            friction: mixed.friction as f32,
            tangential_restitution: mixed.tangential_restitution as f32,
        }
    }
}
