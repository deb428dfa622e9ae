//! The tables of one run, and how a step is written into them.

use std::collections::HashMap;

use carom::{BodyKind, ContactInfo, DVec3, Impact, JointId, Pose, Velocity, World};
use serde::Serialize;

use crate::cast::Cast;
use crate::gait::Gait;
use crate::rows::{Contact, Knot, Link, Mark, Sample};
use crate::table::{Sieve, Table, Worth};

/// Of a step's impacts and contact points, the hardest this many are kept. More would hide the bodies.
const MOST_MARKS: usize = 32;
const MOST_CONTACTS: usize = 2000;
/// Islands' numbers wrap round here, which keeps a tag exact in `f32`.
const ISLAND_NUMBERS: usize = 1 << 20;

/// One run of a [`Recording`](crate::Recording).
#[derive(Clone, Default, Serialize)]
pub struct Shot {
    pub(crate) name: String,
    knots: Table<Knot>,
    samples: Table<Sample>,
    marks: Table<Mark>,
    contacts: Table<Contact>,
    links: Table<Link>,
    #[serde(skip)]
    last_step: u32,
}

impl Shot {
    /// Each body's are in order of time. A body that stands still has none in between.
    pub fn knots(&self) -> &[Knot] {
        &self.knots.rows
    }

    /// In order of time.
    pub fn samples(&self) -> &[Sample] {
        &self.samples.rows
    }

    /// In order of time.
    pub fn marks(&self) -> &[Mark] {
        &self.marks.rows
    }

    /// In order of time.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts.rows
    }

    /// In order of time.
    pub fn links(&self) -> &[Link] {
        &self.links.rows
    }

    pub(crate) fn named(name: String) -> Shot {
        Shot { name, ..Shot::default() }
    }

    pub(crate) fn rows(&self) -> usize {
        self.knots().len() + self.samples().len() + self.marks().len() + self.contacts().len() + self.links().len()
    }

    pub(crate) fn events(&self) -> usize {
        self.knots.events() + self.marks.events()
    }

    pub(crate) fn thin(&mut self, sieve: Sieve) {
        self.knots.thin(sieve, self.last_step);
        self.samples.thin(sieve, self.last_step);
        self.marks.thin(sieve, self.last_step);
        self.contacts.thin(sieve, self.last_step);
    }
}

/// A body's last knot, and whether it has stood still since.
#[derive(Clone, Copy)]
struct Latest {
    knot: Knot,
    stands: bool,
}

/// What is remembered of a shot from one step to the next.
#[derive(Clone)]
pub(crate) struct Scribe {
    start: f64,
    potential: f64,
    step: u32,
    /// Of the step before.
    time: f32,
    latest: Vec<Option<Latest>>,
    joints: HashMap<JointId, Link>,
    joints_seen: u32,
}

impl Scribe {
    pub fn new(world: &World) -> Scribe {
        let potential = world.energy().map_or(0.0, |energy| energy.potential);
        let (latest, joints) = Default::default();
        Scribe { start: world.time(), potential, step: 0, time: 0.0, latest, joints, joints_seen: 0 }
    }

    pub fn write(&mut self, world: &World, cast: &Cast, shot: &mut Shot) {
        let (time, contacts) = (self.clock(world.time()), world.contacts().collect::<Vec<_>>());
        let tags = tags(world, cast, &contacts);
        let newcomers = cast.bodies.iter().skip(self.latest.len());
        self.latest.extend(newcomers.zip(self.latest.len()..).map(|(member, place)| {
            let knot = |pose| knot(cast, place, tag(Gait::Driven, 0), pose, Velocity::default());
            let stand = member.stand.map(|pose| Pose::new(pose.position + cast.origin, pose.rotation));
            stand.map(|pose| Latest { knot: knot(pose), stands: true })
        }));
        // The first capture follows no step of this shot.
        if self.step > 0 && time > self.time {
            self.write_kinks(world, cast, &tags, shot);
            self.write_marks(world, cast, shot);
        }
        self.write_states(world, cast, &tags, time, shot);
        self.write_contacts(cast, &contacts, time, shot);
        self.write_joints(world, cast, time, shot);
        let energy = world.energy().unwrap_or_default();
        let potential = (energy.potential - self.potential + energy.elastic) as f32;
        let sample = Sample { time, linear: energy.linear as f32, angular: energy.angular as f32, potential };
        shot.samples.push(sample, Worth::Frame(self.step));
        (shot.last_step, self.step, self.time) = (self.step, self.step.saturating_add(1), time);
    }

    fn clock(&self, time: f64) -> f32 {
        (time - self.start) as f32
    }

    /// A body that has stood still gets a knot that says until when.
    fn push_knot(&mut self, knot: Knot, worth: Worth, shot: &mut Shot) {
        let latest = self.latest[knot.body as usize].replace(Latest { knot, stands: false });
        if let Some(latest) = latest.filter(|latest| latest.stands) {
            shot.knots.push(Knot { time: self.time, ..latest.knot }, Worth::Vital);
        }
        shot.knots.push(knot, if latest.is_some() { worth } else { Worth::Vital });
    }

    fn write_kinks(&mut self, world: &World, cast: &Cast, tags: &[f32], shot: &mut Shot) {
        for kink in world.kinks() {
            let Some(place) = cast.place(kink.body) else { continue };
            let time = self.clock(kink.time).max(self.time);
            let [before, after] = [kink.before, kink.after]
                .map(|motion| Knot { time, ..knot(cast, place, tags[place], kink.pose, motion) });
            if before != after {
                self.push_knot(before, Worth::Event(self.step), shot);
            }
            self.push_knot(after, Worth::Event(self.step), shot);
        }
    }

    fn write_states(&mut self, world: &World, cast: &Cast, tags: &[f32], time: f32, shot: &mut Shot) {
        for (place, member) in cast.bodies.iter().enumerate() {
            let latest = self.latest[place];
            let now = match (world.body(member.id), latest) {
                (Ok(body), _) => {
                    let motion = Velocity { linear: body.velocity(), angular: body.spin() };
                    knot(cast, place, tags[place], body.pose(), motion)
                }
                (Err(_), Some(latest)) => Knot { tag: tags[place], time: 0.0, ..latest.knot },
                (Err(_), None) => continue,
            };
            match latest.filter(|latest| Knot { time: 0.0, ..latest.knot } == now) {
                None => self.push_knot(Knot { time, ..now }, Worth::Frame(self.step), shot),
                Some(Latest { stands: true, .. }) => {}
                // The knot at which it stopped may be thinned out.
                Some(_) => {
                    shot.knots.push(Knot { time, ..now }, Worth::Vital);
                    self.latest[place] = Some(Latest { knot: now, stands: true });
                }
            }
        }
    }

    fn write_marks(&self, world: &World, cast: &Cast, shot: &mut Shot) {
        for impact in hardest(world.impacts().iter().collect(), MOST_MARKS, |impact| impact.impulse) {
            let (side, point) = (struck_side(world, impact), cast.point(impact.point));
            let [body, other] =
                [side, 1 - side].map(|side| cast.place(impact.bodies[side]).map_or(-1.0, |at| at as f32));
            let motions = [impact.before[side], impact.after[side]];
            let mark = Mark {
                time: self.clock(impact.time),
                body,
                other,
                point,
                normal: (impact.normal * [-1.0, 1.0][side]).as_vec3().into(),
                speed: motions.map(|motion| motion.linear.length() as f32),
                spin: motions.map(|motion| motion.angular.length() as f32),
            };
            shot.marks.push(mark, Worth::Event(self.step));
        }
    }

    fn write_contacts(&self, cast: &Cast, contacts: &[ContactInfo], time: f32, shot: &mut Shot) {
        let points = contacts.iter().flat_map(|contact| contact.points().iter().map(|point| (point, contact.normal)));
        for (point, normal) in hardest(points.collect(), MOST_CONTACTS, |(point, _)| point.force) {
            let row =
                Contact { time, point: cast.point(point.position), force: (normal * point.force).as_vec3().into() };
            shot.contacts.push(row, Worth::Frame(self.step));
        }
    }

    fn write_joints(&mut self, world: &World, cast: &Cast, time: f32, shot: &mut Shot) {
        let mut gone: Vec<_> =
            self.joints.extract_if(|&id, _| world.joint(id).is_err()).map(|(_, link)| link).collect();
        gone.sort_by(|a, b| a.joint.total_cmp(&b.joint));
        gone.into_iter().for_each(|link| shot.links.push(Link { time, holds: 0.0, ..link }, Worth::Vital));
        for id in world.joint_ids() {
            let (Ok(joint), false) = (world.joint(id), self.joints.contains_key(&id)) else { continue };
            let ends = [0, 1].map(|side| {
                let (id, anchor) = (joint.bodies()[side], joint.frames()[side].position);
                match id.and_then(|id| Some((cast.place(id)?, world.body(id).ok()?))) {
                    Some((place, body)) => {
                        let arm = body.pose().inverse_transform_point(anchor) - cast.bodies[place].centre;
                        (place as f32, arm.as_vec3().into())
                    }
                    None => (-1.0, cast.point(anchor)),
                }
            });
            let (bodies, anchors) = (ends.map(|end| end.0), ends.map(|end| end.1));
            let link = Link { time, joint: self.joints_seen as f32, holds: 1.0, bodies, anchors };
            self.joints.insert(id, link);
            self.joints_seen += 1;
            shot.links.push(link, Worth::Vital);
        }
    }
}

/// At time zero.
fn knot(cast: &Cast, place: usize, tag: f32, pose: Pose, motion: Velocity) -> Knot {
    let single = |vector: DVec3| vector.as_vec3().into();
    Knot {
        time: 0.0,
        body: place as f32,
        tag,
        position: cast.point(pose.transform_point(cast.bodies[place].centre)),
        rotation: pose.rotation.as_quat().into(),
        velocity: single(motion.linear),
        spin: single(motion.angular),
    }
}

fn tag(gait: Gait, island: usize) -> f32 {
    (gait as usize + 16 * (island % ISLAND_NUMBERS)) as f32
}

/// For each member of the cast. An island goes by the first of its bodies, so that it keeps its colour.
fn tags(world: &World, cast: &Cast, contacts: &[ContactInfo]) -> Vec<f32> {
    let alone = |id| match world.body(id) {
        Err(_) => Gait::Gone,
        Ok(body) if body.kind() != BodyKind::Dynamic => Gait::Driven,
        Ok(body) if body.is_asleep() => Gait::Asleep,
        Ok(_) => Gait::Flying,
    };
    let mut tags: Vec<_> = cast.bodies.iter().map(|member| (alone(member.id), 0)).collect();
    let touches =
        contacts.iter().filter_map(|contact| Some((contact.bodies.map(Some), Gait::of_contact(world, contact)?)));
    let joints = world.joint_ids().flat_map(|id| world.joint(id)).map(|joint| (joint.bodies(), Gait::Jointed));
    for (bodies, gait) in touches.chain(joints) {
        for place in bodies.into_iter().filter_map(|id| cast.place(id?)) {
            tags[place].0 = gait.max(tags[place].0);
        }
    }
    for island in world.islands() {
        let places = || island.bodies.iter().filter_map(|&id| cast.place(id));
        let first = places().min().unwrap_or(0);
        places().for_each(|place| tags[place].1 = first);
    }
    tags.into_iter().map(|(gait, island)| tag(gait, island)).collect()
}

/// The faster of its dynamic bodies.
fn struck_side(world: &World, impact: &Impact) -> usize {
    let [first, second] = [0, 1].map(|side| {
        let is_dynamic = world.body(impact.bodies[side]).is_ok_and(|body| body.kind() == BodyKind::Dynamic);
        (is_dynamic, impact.before[side].linear.length_squared())
    });
    usize::from(second >= first)
}

/// The `most` items of greatest `strength`, in their own order.
fn hardest<T>(mut items: Vec<T>, most: usize, strength: impl Fn(&T) -> f64) -> Vec<T> {
    if items.len() > most {
        let mut strengths: Vec<_> = items.iter().map(&strength).collect();
        let least = *strengths.select_nth_unstable_by(most - 1, |a, b| b.total_cmp(a)).1;
        items.retain(|item| strength(item) >= least);
        items.truncate(most);
    }
    items
}
