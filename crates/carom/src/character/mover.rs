//! Moving the capsule through the world.
//!
//! Every move is a cast that stops before it goes deeper into anything, so no rule built on it can take the
//! character through a surface.

use super::planes::{MOST_SLIDES, Planes};
use super::{Character, Ground};
use crate::tolerance::{ONE_WAY_COSINE, TUNNEL};
use crate::{BodyId, BodyKind, BodyRef, Error, Hit, Pose, Query, QueryFilter, Shape, World};
use glam::DVec3;

/// The capsule that is cast is slimmer by this share of the radius, and stops short by as much. It so clears the
/// seams of the floor or wall that it slides along.
const SKIN: f64 = 1e-3;

/// A slope of exactly `max_slope` is walkable, though its vertices were rounded.
const SLOPE_SLACK: f64 = 1e-4;

/// A character in the course of one step.
pub(super) struct Mover<'a> {
    pub character: &'a Character,
    pub world: &'a World,
    pub position: DVec3,
    pub hits: Vec<Hit>,
    pub up: DVec3,
    /// In metres.
    pub skin: f64,
    filter: QueryFilter<'a>,
    /// Bodies that the present slide passes through.
    passed: Vec<BodyId>,
    capsule: Shape,
    /// The capsule's pose, from the feet.
    offset: Pose,
    least_cosine: f64,
}

impl<'a> Mover<'a> {
    pub fn new(character: &'a Character, world: &'a World, filter: QueryFilter<'a>) -> Result<Self, Error> {
        let up = character.check(world)?;
        Ok(Mover {
            character,
            world,
            position: character.position,
            hits: Vec::new(),
            up,
            skin: SKIN * character.radius,
            filter: QueryFilter { layers: filter.layers & character.mask, ..filter },
            passed: Vec::new(),
            capsule: character.slimmed(SKIN),
            offset: Pose::new(up * (0.5 * character.height), character.pose().rotation),
            least_cosine: libm::cos(character.max_slope) * (1.0 - SLOPE_SLACK),
        })
    }

    pub fn is_walkable(&self, normal: DVec3) -> bool {
        normal.dot(self.up) >= self.least_cosine
    }

    /// The first hit among the bodies that the character meets and that `counts` lets through.
    pub fn first_hit(
        &self,
        query: Query,
        counts: impl Fn(BodyId, BodyRef) -> bool + Sync,
    ) -> Result<Option<Hit>, Error> {
        let mut ignored = Vec::new();
        loop {
            let is_own = |id: BodyId| {
                self.character
                    .body
                    .is_some_and(|own| own == id || self.world.bodies.exemptions.contains([own.slot(), id.slot()]))
            };
            let passes = |id, body: BodyRef| {
                !is_own(id)
                    && !self.passed.contains(&id)
                    && !ignored.contains(&id)
                    && counts(id, body)
                    && self.filter.predicate.is_none_or(|test| test(id, body))
            };
            match self.world.first_hit(&query.filter(QueryFilter { predicate: Some(&passes), ..self.filter }))? {
                Some(hit) if !self.is_solid(&hit)? => ignored.push(hit.body),
                hit => return Ok(hit),
            }
        }
    }

    /// A one-way platform is solid only from above, and under the feet.
    fn is_solid(&self, hit: &Hit) -> Result<bool, Error> {
        let body = self.world.body(hit.body)?;
        let is_underfoot = || (hit.point - self.position).dot(self.up) < TUNNEL * self.character.radius;
        Ok(!body.is_one_way() || (hit.normal.dot(body.rotation() * DVec3::Y) > ONE_WAY_COSINE && is_underfoot()))
    }

    fn pose(&self) -> Pose {
        Pose { position: self.position + self.offset.position, ..self.offset }
    }

    /// Moves in a straight line. If something is in the way, gives that and the share of `motion` that is left.
    pub fn sweep(&mut self, motion: DVec3) -> Result<Option<(Hit, f64)>, Error> {
        let length = motion.length();
        if length < 1e-6 * self.skin {
            return Ok(None);
        }
        // Looking a little further finds what the move would end within a skin of.
        let cast = Query::shape_cast(&self.capsule, self.pose(), motion).within(length + 4.0 * self.skin).escaping();
        let stop = |hit: Hit| (hit, (hit.distance / length + self.skin / hit.normal.dot(motion)).max(0.0));
        let hit = self.first_hit(cast, |_, _| true)?.map(stop).filter(|&(_, share)| share < 1.0);
        self.position += motion * hit.map_or(1.0, |(_, share)| share);
        Ok(hit.map(|(hit, share)| (self.note(hit), 1.0 - share)))
    }

    fn note(&mut self, hit: Hit) -> Hit {
        if !self.hits.iter().any(|known| (known.body, known.part) == (hit.body, hit.part)) {
            self.hits.push(Hit { distance: 0.0, ..hit });
        }
        hit
    }

    /// Moves along whatever is in the way, until `lands` finds ground. Also gives the surfaces that it met.
    pub fn slide(
        &mut self,
        mut motion: DVec3,
        lands: impl Fn(&Self, &Hit, &Planes) -> Result<Option<Ground>, Error>,
    ) -> Result<(Option<Ground>, Planes), Error> {
        let (mut ground, mut planes) = (None, Planes::default());
        for _ in 0..MOST_SLIDES {
            let Some((hit, left)) = self.sweep(planes.clip(motion))? else { break };
            motion *= left;
            // Debris that has flown into the character would otherwise wedge it aside.
            if hit.distance == 0.0 && !self.is_walkable(hit.normal) && self.is_debris(self.world.body(hit.body)?) {
                self.passed.push(hit.body);
                continue;
            }
            planes.add(hit.normal);
            ground = lands(self, &hit, &planes)?;
            if ground.is_some() {
                break;
            }
        }
        self.passed.clear();
        Ok((ground, planes))
    }

    fn shove(&mut self, motion: DVec3) -> Result<(), Error> {
        self.slide(motion, |_, _, _| Ok(None)).map(drop)
    }

    /// Goes with the ground of the last step, and gives it, unless it is gone or is no longer under the feet.
    pub fn ride(&mut self) -> Result<Option<Ground>, Error> {
        let Character { ground, radius, step_height, .. } = *self.character;
        let is_near = |ground: &Ground| ground.point.distance(self.position) <= 3.0 * radius + step_height;
        let Some(ground) = ground.filter(|ground| is_near(ground) && self.is_walkable(ground.normal)) else {
            return Ok(None);
        };
        let Ok(body) = self.world.body(ground.body) else { return Ok(None) };
        let (start, pose) = (self.position, body.pose());
        if pose == ground.pose {
            return Ok(Some(ground));
        }
        // The centre of the lower cap keeps its place on a platform that turns, but a rolling pebble would fling it.
        let anchor = if body.kind() == BodyKind::Dynamic { ground.point } else { start + self.up * radius };
        // It has moved already, and may be anywhere around the character.
        self.passed.push(ground.body);
        self.shove(pose.transform_point(ground.pose.inverse_transform_point(anchor)) - anchor)?;
        Ok(Some(Ground { point: ground.point + (self.position - start), pose, ..ground }))
    }

    /// The deepest of what is within `gap` of the slim capsule. Debris is too light to be in a character's way.
    pub fn deepest(&self, gap: f64) -> Result<Option<Hit>, Error> {
        self.first_hit(Query::overlap(&self.capsule, self.pose()).within(gap), |_, body| !self.is_debris(body))
    }

    /// Steps out of what has moved into it, as far as there is room.
    pub fn leave_overlap(&mut self) -> Result<(), Error> {
        for _ in 0..MOST_SLIDES {
            let Some(hit) = self.deepest(0.5 * self.skin)? else { break };
            // Straight up, or it would creep down a slope.
            let way = if self.is_walkable(hit.normal) { self.up / hit.normal.dot(self.up) } else { hit.normal };
            self.note(hit);
            self.shove(way * (self.skin - hit.distance))?;
        }
        Ok(())
    }
}
