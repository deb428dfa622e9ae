//! What the engine remembers between steps: contacts, forces, paces and sleep. Without it a world is the same
//! world, but wakes and goes on with other last bits.

use super::SnapshotError;
use super::file::damaged;
use crate::World;
use crate::body::{BodyKind, Entry, State};
use crate::broad::Proxy;
use crate::flight::Flights;
use crate::island::Islands;
use crate::joint::{Pull, Tie, WORLD};
use crate::narrow::{Distant, NarrowPhase, Pair};
use crate::sleep::{Dormitory, Drowse};
use crate::solver::Pace;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct Cache {
    states: Vec<State>,
    entries: Vec<Entry>,
    /// The slots that are moving, edited and pushed; those that are stuck; and the sensors.
    lists: [Vec<u32>; 5],
    flights: Flights,
    proxies: Vec<Proxy>,
    narrow: NarrowPhase,
    islands: Islands,
    paces: Vec<Pace>,
    drowse: Drowse,
    dormitory: Dormitory,
    ties: Vec<Tie>,
    pulls: Vec<Pull>,
}

fn require(holds: bool, what: &str) -> Result<(), SnapshotError> {
    if holds { Ok(()) } else { Err(damaged(format!("its {what} do not fit its bodies"))) }
}

impl Cache {
    pub fn of(world: &World) -> Cache {
        let bodies = &world.bodies;
        Cache {
            states: bodies.states.clone(),
            entries: bodies.entries.clone(),
            lists: [&bodies.moving, &bodies.edited, &bodies.pushed, &world.outcome.stuck, &world.sensors.slots]
                .map(Vec::clone),
            flights: world.flights.clone(),
            proxies: world.broad.proxies.clone(),
            narrow: world.narrow.clone(),
            islands: world.islands.clone(),
            paces: world.paces.clone(),
            drowse: world.drowse.clone(),
            dormitory: world.dormitory.clone(),
            ties: world.joints.ties.clone(),
            pulls: world.joints.pulls.clone(),
        }
    }

    /// Puts it into a world that has been loaded without it.
    pub fn load(self, world: &mut World) -> Result<(), SnapshotError> {
        self.check_lengths(world)?;
        let World { bodies, joints, .. } = world;
        [bodies.moving, bodies.edited, bodies.pushed, world.outcome.stuck, world.sensors.slots] = self.lists;
        (bodies.states, bodies.entries, joints.ties, joints.pulls) = (self.states, self.entries, self.ties, self.pulls);
        (world.flights, world.narrow, world.islands) = (self.flights, self.narrow, self.islands);
        (world.paces, world.drowse, world.dormitory) = (self.paces, self.drowse, self.dormitory);
        world.broad.load(self.proxies, &bodies.moving);
        let homes = homes(world)?;
        check_links(world, &homes)?;
        // Islands follow from their bonds, so none of the file's need be trusted in a solve.
        world.bodies.moving.iter().for_each(|&slot| world.islands.fray(slot));
        Ok(())
    }

    /// The stages know the slots that there were in the last step.
    fn check_lengths(&self, world: &World) -> Result<(), SnapshotError> {
        let (slots, known, [moving, edited, pushed, stuck, sensors]) =
            (world.bodies.states.len(), self.paces.len(), &self.lists);
        let Flights { paths, motions, gauges } = &self.flights;
        let lengths = [paths.len(), motions.len(), gauges.len(), self.proxies.len()];
        require(
            known <= slots && lengths == [known; 4] && self.drowse.fits(known) && self.islands.fits(known),
            "tables",
        )?;
        let same = |(a, b): (&Entry, &Entry)| (a.generation, a.exists) == (b.generation, b.exists);
        require(
            self.states.len() == slots
                && self.entries.len() == slots
                && self.entries.iter().zip(&world.bodies.entries).all(same),
            "ids",
        )?;
        let within = |list: &[u32], end: usize| list.iter().all(|&slot| (slot as usize) < end);
        require(
            [moving, stuck, sensors].iter().all(|list| within(list, known))
                && within(edited, slots)
                && within(pushed, slots),
            "lists",
        )?;
        let mut listed = edited.clone();
        listed.sort_unstable();
        let flagged = (0..slots as u32).filter(|&slot| self.entries[slot as usize].edited || slot as usize >= known);
        require(
            moving.is_sorted_by(|a, b| a < b)
                && flagged.eq(listed)
                && self.entries[known..].iter().all(|entry| entry.edited),
            "lists",
        )?;
        let alike = |(a, b): (&Tie, &Tie)| a.rigid == b.rigid;
        let ties = &world.joints.ties;
        require(
            [self.ties.len(), self.pulls.len()] == [ties.len(); 2] && self.ties.iter().zip(ties).all(alike),
            "joints",
        )?;
        require(self.paces.iter().all(Pace::is_valid), "paces")
    }
}

/// Where a body is kept between steps.
#[derive(Clone, Copy, PartialEq)]
enum Home {
    Nowhere,
    Awake,
    Asleep(u32),
}

fn homes(world: &World) -> Result<Vec<Home>, SnapshotError> {
    let (motions, mut homes) = (&world.flights.motions, vec![Home::Nowhere; world.paces.len()]);
    let awake = world.bodies.moving.iter().map(|&slot| (slot, Home::Awake));
    let asleep = world
        .dormitory
        .islands
        .iter()
        .flat_map(|(&name, island)| island.bodies.iter().map(move |&slot| (slot, Home::Asleep(name))));
    for (slot, home) in awake.chain(asleep) {
        require(homes.get(slot as usize) == Some(&Home::Nowhere), "islands")?;
        homes[slot as usize] = home;
    }
    for (slot, (&home, motion)) in (0..).zip(homes.iter().zip(motions)) {
        let (kind, root) = (world.bodies.forms[slot as usize].kind, world.islands.of(slot));
        let housed = match home {
            Home::Nowhere => !motion.asleep && !motion.dynamic,
            Home::Awake => !motion.asleep && homes[root as usize] == home,
            Home::Asleep(name) => motion.asleep && motion.dynamic && root == name,
        };
        let jointed = motion.dynamic && !world.joints.of(slot).is_empty();
        let described = (motion.dynamic, home == Home::Nowhere, motion.jointed)
            == (kind == BodyKind::Dynamic, kind == BodyKind::Static, jointed);
        require(housed && (described || world.bodies.is_edited(slot)), "islands")?;
    }
    Ok(homes)
}

/// The solver's threads rely on this: a contact is in one chain, and nothing links two bodies of different homes.
fn check_links(world: &World, homes: &[Home]) -> Result<(), SnapshotError> {
    let (narrow, motions) = (&world.narrow, &world.flights.motions);
    let fits = |pair: &Pair, home: Home| {
        let end_fits = |(slot, dynamic): (u32, bool)| {
            motions.get(slot as usize).is_some_and(|motion| motion.dynamic == dynamic)
                && (!dynamic || !pair.is_near() || homes[slot as usize] == home)
        };
        pair.slots[0] < pair.slots[1]
            && pair.dynamic.contains(&true)
            && pair.slots.into_iter().zip(pair.dynamic).all(end_fits)
    };
    let awake = narrow.pairs.iter().chain(&narrow.restored);
    let mut islands = world.dormitory.islands.iter();
    let asleep_fit = islands.all(|(&name, island)| island.pairs.iter().all(|pair| fits(pair, Home::Asleep(name))));
    require(asleep_fit && awake.clone().all(|pair| fits(pair, Home::Awake)), "pairs")?;
    let distant_fits = |&Distant { slots: [a, b], .. }: &Distant| {
        a < b && (b as usize) < motions.len() && (motions[a as usize].dynamic || motions[b as usize].dynamic)
    };
    require(narrow.distant.iter().all(distant_fits) && narrow.is_in_order(), "pairs")?;
    require(narrow.has_sound_chains(awake.chain(world.dormitory.pairs())), "contacts")?;
    let joins_one_home = |slot: u32| {
        let settled = |slot: &u32| *slot != WORLD && !world.bodies.is_edited(*slot) && motions[*slot as usize].dynamic;
        !settled(&slot)
            || world.joints.partners(slot).filter(settled).all(|other| homes[other as usize] == homes[slot as usize])
    };
    require((0..homes.len() as u32).all(joins_one_home), "joints")
}
