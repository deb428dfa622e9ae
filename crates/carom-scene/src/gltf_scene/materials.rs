//! Physics materials, and their combine rules as the engine's pairs.

use carom::{Material, MaterialId, World};

use super::Outcome;
use super::json::Field;
use super::names::Names;
use crate::scene::NamedMaterial;

const KEYS: &[&str] = &["staticFriction", "dynamicFriction", "restitution", "frictionCombine", "restitutionCombine"];
const RULES: [(&str, Rule); 4] =
    [("average", Rule::Average), ("minimum", Rule::Minimum), ("maximum", Rule::Maximum), ("multiply", Rule::Multiply)];
const DEFAULT_FRICTION: f64 = 0.6;
/// Each two may need a pair.
const MAX_MATERIALS: usize = 512;

/// Where two materials differ, the earlier rule holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    Average,
    Minimum,
    Maximum,
    Multiply,
}

impl Rule {
    fn combine(self, [a, b]: [f64; 2]) -> f64 {
        match self {
            Self::Average => a.midpoint(b),
            Self::Minimum => a.min(b),
            Self::Maximum => a.max(b),
            Self::Multiply => a * b,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Surface {
    material: Material,
    friction_rule: Option<Rule>,
    restitution_rule: Option<Rule>,
}

impl Surface {
    fn read(field: &Field) -> Outcome<Self> {
        field.allow_only(KEYS)?;
        let friction = |key| field.get(key).not_negative().map(|given| given.unwrap_or(DEFAULT_FRICTION));
        let rule = |key| field.get(key).keyword(&RULES, "this material has no such rule");
        let material = Material {
            static_friction: Some(friction("staticFriction")?),
            friction: friction("dynamicFriction")?,
            restitution: field.get("restitution").not_negative()?.unwrap_or(0.0),
            ..Material::default()
        };
        Ok(Self { material, friction_rule: rule("frictionCombine")?, restitution_rule: rule("restitutionCombine")? })
    }

    /// `None` if neither has a rule, which leaves the choice to the engine.
    fn meeting(both: [Self; 2]) -> Option<Material> {
        let friction_rule = both.iter().filter_map(|surface| surface.friction_rule).min();
        let restitution_rule = both.iter().filter_map(|surface| surface.restitution_rule).min();
        let materials = both.map(|surface| surface.material);
        let mut pair = materials[0].mix(&materials[1]);
        if let Some(rule) = friction_rule {
            pair.friction = rule.combine(materials.map(|own| own.friction));
            pair.static_friction = Some(rule.combine(materials.map(|own| own.static_friction.unwrap_or(own.friction))));
        }
        if let Some(rule) = restitution_rule {
            pair.restitution = rule.combine(materials.map(|own| own.restitution));
        }
        friction_rule.or(restitution_rule).map(|_| pair)
    }
}

pub(super) struct Materials<'a> {
    defined: Vec<(Field<'a>, Surface)>,
    /// Those in the world, each with its first definition. An exporter may repeat one for every object.
    used: Vec<(usize, Surface, MaterialId)>,
}

impl<'a> Materials<'a> {
    pub fn read(definitions: &Field<'a>) -> Outcome<Self> {
        let read = |field| Surface::read(&field).map(|surface| (field, surface));
        Ok(Self { defined: definitions.get("physicsMaterials").each(read)?, used: Vec::new() })
    }

    pub fn index_of(&self, collider: &Field) -> Outcome<Option<usize>> {
        collider.get("physicsMaterial").index(self.defined.len(), "physics materials")
    }

    /// Adds it to the world when it is first used.
    pub fn id(&mut self, index: Option<usize>, world: &mut World) -> Outcome<MaterialId> {
        let Some(index) = index else { return Ok(MaterialId::default()) };
        let (ref field, mut surface) = self.defined[index];
        let friction = surface.material.friction;
        if surface.material.static_friction < Some(friction) {
            field.note(format!("static friction cannot be below dynamic friction, so it is raised to {friction}"));
            surface.material.static_friction = Some(friction);
        }
        if let Some(&(_, _, id)) = self.used.iter().find(|used| used.1 == surface) {
            return Ok(id);
        }
        if self.used.len() == MAX_MATERIALS {
            return Err(field.fault(format!("the scene is over the limit of {MAX_MATERIALS} different materials")));
        }
        let id = world.add_material(surface.material).map_err(|error| field.fault(error))?;
        self.used.push((index, surface, id));
        Ok(id)
    }

    /// Gives the world the pairs, and names the materials.
    pub fn finish(self, world: &mut World) -> Outcome<Vec<NamedMaterial>> {
        let (mut names, mut list) = (Names::default(), Vec::new());
        for (place, &(index, surface, id)) in self.used.iter().enumerate() {
            let field = &self.defined[index].0;
            let others = self.used[..=place].iter().map(|&(_, other, id)| (other, id));
            for (other, other_id) in others.chain([Default::default()]) {
                if let Some(pair) = Surface::meeting([surface, other]) {
                    world.set_material_pair(id, other_id, pair).map_err(|error| field.fault(error))?;
                }
            }
            let name = names.unique(field.name().unwrap_or(&format!("material{index}")));
            list.push(NamedMaterial { name, id, from_preset: false });
        }
        Ok(list)
    }
}
