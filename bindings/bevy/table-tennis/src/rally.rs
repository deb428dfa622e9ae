//! Serves, strokes and the score.

use crate::hall::{Ground, TABLE};
use crate::rackets::{BLADE_RADIUS, Side, furniture};
use bevy::prelude::*;
use bevy_carom::carom::{Error, Launch};
use bevy_carom::carom_balls::{Effort, Goal, Spin, aim};
use bevy_carom::prelude::*;
use bevy_carom::widen;

/// Seconds from the end of a point to the next serve.
const PAUSE: f32 = 1.5;
/// In rad/s.
const TOPSPIN: f64 = 200.0;
const BACKSPIN: f64 = -100.0;

#[derive(Resource, Default)]
pub struct Rally {
    in_play: bool,
    /// Who struck the ball last, and whether it has since landed on the other half.
    striker: Side,
    landed: bool,
    /// When the last point ended.
    ended: f32,
    /// Of the whole game.
    strokes: u16,
    /// By side.
    points: [u32; 2],
}

impl Rally {
    /// Sends the ball from a point to the far half, `across` of the way to a sideline, with the launch that the engine
    /// finds for that spin. If there is none, the ball goes on as it was.
    fn stroke(
        &mut self,
        physics: &mut Physics,
        ball: Entity,
        side: Side,
        from: Vec3,
        across: f32,
        spin: f64,
    ) -> Result {
        (self.in_play, self.striker, self.landed, self.strokes) = (true, side, false, self.strokes.wrapping_add(1));
        let ball = physics.id(ball).ok_or(Error::StaleBody)?;
        let target = widen(Vec3::new(across.clamp(-1.0, 1.0) * 0.55, TABLE.y, -side.sign() * 0.95));
        let launch = |effort| -> Option<Launch> {
            let goal = Goal { spin: Spin::top(spin), filter: furniture(), ..Goal::new(widen(from), target, effort) };
            Some(aim(physics.world(), ball, &goal).ok()?.launch)
        };
        let efforts = [Effort::Speed(5.5 + spin / 200.0), Effort::Apex(f64::from(from.y.max(TABLE.y)) + 0.4)];
        if let Some(launch) = efforts.into_iter().find_map(launch) {
            physics.world_mut().body_mut(ball)?.launch(launch)?;
        }
        Ok(())
    }

    /// The robot's placing and spin, which vary from stroke to stroke.
    fn robots_choice(&self) -> (f32, f64) {
        (
            0.7 * (2.4 * f32::from(self.strokes)).sin(),
            [TOPSPIN, 0.0, TOPSPIN, BACKSPIN, 0.0][usize::from(self.strokes % 5)],
        )
    }
}

pub fn serve(
    mut rally: ResMut<Rally>,
    mut physics: ResMut<Physics>,
    time: Res<Time>,
    ball: Single<Entity, With<Ball>>,
) -> Result {
    if rally.in_play || time.elapsed_secs() < rally.ended + PAUSE {
        return Ok(());
    }
    let (across, spin) = rally.robots_choice();
    rally.stroke(&mut physics, *ball, Side::Robot, Vec3::new(0.0, TABLE.y + 0.3, -1.3), across, spin)
}

pub fn umpire(
    mut impacts: MessageReader<Impact>,
    mut rally: ResMut<Rally>,
    mut physics: ResMut<Physics>,
    (time, buttons): (Res<Time>, Res<ButtonInput<MouseButton>>),
    ball: Single<(Entity, &Transform), With<Ball>>,
    rackets: Query<(&Side, &Transform)>,
    grounds: Query<&Ground>,
) -> Result {
    let (ball, place) = *ball;
    for impact in impacts.read() {
        let (other, receiver) = (impact.bodies[usize::from(impact.bodies[0] == ball)], !rally.striker);
        if !rally.in_play {
            continue;
        }
        if let Ok((&side, racket)) = rackets.get(other)
            && side == receiver
        {
            let held = [(MouseButton::Left, TOPSPIN), (MouseButton::Right, BACKSPIN)];
            let (across, spin) = match side {
                Side::Robot => rally.robots_choice(),
                Side::Player => (
                    1.5 * (impact.point.x - racket.translation.x) / BLADE_RADIUS,
                    held.iter().filter(|(button, _)| buttons.pressed(*button)).map(|(_, spin)| spin).sum(),
                ),
            };
            rally.stroke(&mut physics, ball, side, place.translation, across, spin)?;
        } else if let Ok(ground) = grounds.get(other) {
            if *ground == Ground::Table && !rally.landed && impact.point.z * receiver.sign() > 0.0 {
                rally.landed = true;
            } else {
                let winner = if rally.landed { rally.striker } else { receiver };
                rally.points[winner as usize] += 1;
                (rally.in_play, rally.ended) = (false, time.elapsed_secs());
                info!("point to {winner:?}; {} strokes so far", rally.strokes);
            }
        }
    }
    Ok(())
}

pub fn show_score(rally: Res<Rally>, mut window: Single<&mut Window>) {
    if rally.is_changed() {
        let [player, robot] = rally.points;
        window.title = format!("You {player} : {robot} Robot. Mouse: move, left for topspin, right for backspin");
    }
}
