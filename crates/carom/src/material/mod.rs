//! What surfaces are made of, and what two of them do when they meet.

mod fast;
mod spring;

pub use fast::FastImpact;
pub use spring::Spring;

use crate::error::{self, Error};
use crate::reuse::copy_map;
use glam::DVec3;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How a surface bounces, grips and gives.
///
/// Two bodies of one material meet with its own numbers. Different materials are [mixed](Material::mix),
/// unless the world has [numbers for that pair](crate::World::set_material_pair).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Material {
    /// The share of an impact's compression that is given back, from 0 (the default) to 1.
    pub restitution: f64,
    /// Coulomb's coefficient for sliding and for impacts. The default is 0.5.
    pub friction: f64,
    /// The coefficient while nothing slips; at least `friction`, which is the default.
    pub static_friction: Option<f64>,
    /// A gripping bounce leaves with this share of its slip reversed, from 0 (the default) to 1. It is what
    /// sends a superball to and fro.
    pub tangential_restitution: f64,
    /// c in the torque c·r·N that opposes rolling, N being the normal force. r is the radius of the round
    /// body, of the smaller if both are round, and half the thinner body's width if neither is.
    pub rolling_resistance: f64,
    /// s, in metres, in the torque s·N that opposes twisting about the normal.
    pub spin_friction: f64,
    /// Makes the contact a penalty spring. `restitution` is then unused.
    pub spring: Option<Spring>,
    /// How the surface moves over its body, as a conveyor belt does, in the shape's own axes. Only the part
    /// along the surface counts.
    pub surface_velocity: DVec3,
    /// Makes both restitutions change with the speed of the impact.
    #[serde(default)]
    pub fast: Option<FastImpact>,
}

impl Default for Material {
    fn default() -> Material {
        Material {
            restitution: 0.0,
            friction: 0.5,
            static_friction: None,
            tangential_restitution: 0.0,
            rolling_resistance: 0.0,
            spin_friction: 0.0,
            spring: None,
            surface_velocity: DVec3::ZERO,
            fast: None,
        }
    }
}

impl Material {
    /// The numbers with which two different materials meet.
    ///
    /// Both frictions are geometric means, so anything slides on ice. Both restitutions, rolling resistance
    /// and spin friction are the larger of the two, so a ball bounces on a plain floor and a carpet slows any
    /// ball. One spring is used as it is, and two act in series. Surface velocities are not mixed: each stays
    /// with its body.
    pub fn mix(&self, other: &Material) -> Material {
        let grip = |material: &Material| material.static_friction.unwrap_or(material.friction);
        Material {
            restitution: self.restitution.max(other.restitution),
            friction: (self.friction * other.friction).sqrt(),
            static_friction: self.static_friction.or(other.static_friction).map(|_| (grip(self) * grip(other)).sqrt()),
            tangential_restitution: self.tangential_restitution.max(other.tangential_restitution),
            rolling_resistance: self.rolling_resistance.max(other.rolling_resistance),
            spin_friction: self.spin_friction.max(other.spin_friction),
            spring: match (self.spring, other.spring) {
                (Some(a), Some(b)) => Some(a.in_series(b)),
                (a, b) => a.or(b),
            },
            surface_velocity: DVec3::ZERO,
            fast: self.fast.or(other.fast).and_then(|_| FastImpact::mix([self, other])),
        }
    }

    fn validate(&self) -> Result<(), Error> {
        error::within("restitution", self.restitution, 0.0, 1.0)?;
        error::within("friction", self.friction, 0.0, 1000.0)?;
        error::within("static_friction", self.static_friction.unwrap_or(self.friction), self.friction, 1000.0)?;
        error::within("tangential_restitution", self.tangential_restitution, 0.0, 1.0)?;
        error::within("rolling_resistance", self.rolling_resistance, 0.0, 1000.0)?;
        error::not_negative("spin_friction", self.spin_friction)?;
        error::vector("surface_velocity", self.surface_velocity)?;
        self.fast.map_or(Ok(()), FastImpact::validate)?;
        self.spring.map_or(Ok(()), Spring::validate)
    }
}

/// A material of one world, from [`World::add_material`](crate::World::add_material). The default id is
/// [`Material::default`] in every world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MaterialId(u32);

impl MaterialId {
    /// The id as one number, for another language. A world counts its materials from 0, the default.
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// The reverse of [`MaterialId::to_bits`]. A world refuses an id that it has not given out.
    pub fn from_bits(bits: u32) -> MaterialId {
        MaterialId(bits)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Materials<M = Material> {
    each: Vec<M>,
    /// The lower id first.
    pairs: BTreeMap<[MaterialId; 2], M>,
}

impl<M: Into<Material>> Materials<M> {
    /// For a table that was read from a file, perhaps of an earlier version.
    pub fn load(self) -> Result<Materials, Error> {
        let each = self.each.into_iter().map(M::into).collect();
        let loaded = Materials { each, pairs: self.pairs.into_iter().map(|(ids, pair)| (ids, pair.into())).collect() };
        loaded.check(&[MaterialId::default()])?;
        loaded.each.iter().chain(loaded.pairs.values()).try_for_each(Material::validate)?;
        Ok(loaded)
    }
}

impl Clone for Materials {
    fn clone(&self) -> Materials {
        Materials { each: self.each.clone(), pairs: self.pairs.clone() }
    }

    fn clone_from(&mut self, source: &Materials) {
        self.each.clone_from(&source.each);
        copy_map(&mut self.pairs, &source.pairs);
    }
}

impl Default for Materials {
    fn default() -> Materials {
        Materials { each: vec![Material::default()], pairs: BTreeMap::new() }
    }
}

impl Materials {
    pub fn add(&mut self, material: Material) -> Result<MaterialId, Error> {
        material.validate()?;
        self.each.push(material);
        Ok(MaterialId(self.each.len() as u32 - 1))
    }

    pub fn set(&mut self, id: MaterialId, material: Material) -> Result<(), Error> {
        self.get(id)?;
        material.validate()?;
        self.each[id.0 as usize] = material;
        Ok(())
    }

    pub fn set_pair(&mut self, a: MaterialId, b: MaterialId, material: Material) -> Result<(), Error> {
        self.get(a).and(self.get(b))?;
        material.validate()?;
        if material.surface_velocity != DVec3::ZERO {
            return error::invalid("surface_velocity", "belongs to one material, not to a pair");
        }
        self.pairs.insert([a.min(b), a.max(b)], material);
        Ok(())
    }

    #[inline]
    pub fn pair(&self, a: MaterialId, b: MaterialId) -> Option<&Material> {
        self.pairs.get(&[a.min(b), a.max(b)])
    }

    pub fn check(&self, ids: &[MaterialId]) -> Result<(), Error> {
        ids.iter().try_for_each(|&id| self.get(id).map(drop))
    }

    pub fn get(&self, id: MaterialId) -> Result<&Material, Error> {
        self.each.get(id.0 as usize).map_or_else(|| error::invalid("material", "belongs to another world"), Ok)
    }

    #[inline]
    pub fn surface_velocity(&self, id: MaterialId) -> DVec3 {
        self.each[id.0 as usize].surface_velocity
    }

    #[inline]
    pub fn between(&self, [a, b]: [MaterialId; 2]) -> Material {
        let first = &self.each[a.0 as usize];
        match self.pair(a, b) {
            Some(pair) => *pair,
            None if a == b => *first,
            None => first.mix(&self.each[b.0 as usize]),
        }
    }
}
