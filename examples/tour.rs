//! A walk through the crate: `cargo run --example tour --features glam,nalgebra,rand`.

use ext::*;
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use nalgebra::{Point2, Vector2};
use rand::{SeedableRng, rngs::SmallRng};

fn main() {
    let mut rng = SmallRng::seed_from_u64(7);
    chaser();
    following_camera();
    growing_arm();
    spawn_burst(&mut rng);
    handover();
    slider_and_frame();
    cone_burst(&mut rng);
    turret_and_springy_camera();
    lift();
    turret_in_3d();
    runner_with_variable_dt(&mut rng);
    zoom();
    puck();
    hover_fade();
    carried_body();
}

fn chaser() {
    println!("A chaser at 4 units per step (glam Vec2: move_toward, inverse_lerp)");
    let (start, prey) = (vec2(0.0, 0.0), vec2(12.0, 9.0));
    let mut chaser = start;
    // An arrival returns the target itself, so `!=` is safe.
    while chaser != prey {
        chaser = chaser.move_toward(prey, 4.0);
        let progress = start.inverse_lerp(prey, chaser);
        println!("  {} {:3.0}% at {chaser:.1}", gauge(progress), progress * 100.0);
    }
}

fn following_camera() {
    println!("\nExponential smoothing at 60 fps, with a half-life of 0.1 s (glam Vec3: smerp)");
    let (mut camera, player) = (vec3(0.0, 2.0, 10.0), vec3(40.0, 5.0, 10.0));
    let mut frames = 0;
    while camera != player {
        camera = camera.smerp(player, 1.0 / 60.0, 0.1);
        frames += 1;
        if frames % 6 == 0 && frames <= 24 {
            println!("  {} frame {frames:2} at {camera:.2}", gauge(camera.x / player.x));
        }
    }
    println!("  {} exactly on the player after {frames} frames", gauge(1.0));
}

fn growing_arm() {
    println!("\nAn arm that turns and grows (nalgebra Vector2: slerp_with_length)");
    let (folded, raised) = (Vector2::new(2.0_f32, 0.0), Vector2::new(0.0, 4.0));
    for t in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let arm = folded.slerp_with_length(raised, t);
        let degrees = Vector2::zeros().heading_to(arm).to_degrees();
        let length = Vector2::zeros().distance_to(arm);
        println!("  t = {t:.2}: {degrees:4.1} degrees, length {length:.2}");
    }
}

fn spawn_burst(rng: &mut SmallRng) {
    println!("\nSpawn points (rand_in_circle)");
    scatter((0..250).map(|_| Vec2::ZERO.rand_in_circle(1.0, rng)));
}

fn handover() {
    println!("\nFrom one library to another (convert, to_mint)");
    let sprite = vec2(3.0, 4.0);
    let body: Point2<f32> = sprite.convert();
    println!("  glam {sprite} is nalgebra {body}, and mint {:?}", body.to_mint());
}

fn slider_and_frame() {
    println!("\nA vertical slider whose handle runs from y = 180 up to 0 (map_range_clamped)");
    for y in [200.0, 135.0, 45.0, 0.0] {
        let volume = y.map_range_clamped(180.0, 0.0, 0.0, 100.0);
        println!("  {} y = {y:3} sets the volume to {volume}", gauge(volume / 100.0));
    }
    let (image, frame) = (vec2(1920.0, 1080.0), vec2(960.0, 960.0));
    println!("\nAn image fitted to a frame (fit_scale)");
    println!("  {image} in {frame} is drawn at {}", image * image.fit_scale(frame));
}

fn cone_burst(rng: &mut SmallRng) {
    println!(
        "\nParticles in a cone of 25 degrees each way, from the side (rand_spread, rand_length)"
    );
    let particle = |_| Vec3::X.rand_spread(25_f32.to_radians(), rng).rand_length(0.0, 2.0, rng);
    scatter((0..250).map(particle).map(|particle| particle.truncate() - Vec2::X));
}

fn turret_and_springy_camera() {
    println!("\nA turret and a springy camera through a hitch (rotate_toward, spring_toward)");
    let enemy = vec2(-30.0, 40.0);
    let (mut aim, mut camera, mut velocity) = (Vec2::X, Vec2::ZERO, Vec2::ZERO);
    let mut time = 0.0;
    for dt in [0.1, 0.1, 0.1, 0.5, 0.1, 0.1, 0.2, 0.3, 1.0] {
        time += dt;
        aim = aim.rotate_toward(enemy, 2.5 * dt);
        camera = camera.spring_toward(enemy, &mut velocity, dt, 1.0, 0.4);
        let (off, way) = (aim.angle_to(enemy).to_degrees(), Vec2::ZERO.inverse_lerp(enemy, camera));
        let note = if dt == 0.5 { "  <- a half-second hitch" } else { "" };
        println!(
            "  {time:.1} s: turret {:3.0} degrees off, camera {:3.0}% there{note}",
            off.abs(),
            way * 100.0
        );
    }
    let unbroken = Vec2::ZERO.spring_toward(enemy, &mut Vec2::default(), time, 1.0, 0.4);
    println!("  The camera is at {camera:.3}. One step of {time:.1} s gives {unbroken:.3}.");
}

fn lift() {
    println!("\nA lift that eases in, with a maximum speed of 8 (smooth_damp_limited)");
    let (mut height, mut speed) = (0.0_f32, 0.0);
    for tenth in 1..=14 {
        height = height.smooth_damp_limited(7.0, &mut speed, 0.1, 0.3, 8.0);
        println!(
            "  {} {:.1} s: speed {speed:.2}, height {height:.2}",
            gauge(speed / 8.0),
            tenth as f32 / 10.0
        );
    }
}

fn turret_in_3d() {
    println!(
        "\nA turret that spins at up to 2 radians per second (glam Quat: facing, smooth_damp_limited)"
    );
    let (mut turret, mut spin, dt) = (Quat::IDENTITY, Vec3::ZERO, 1.0 / 60.0);
    for (place, to_enemy) in [("behind", vec3(0.0, 0.0, 9.0)), ("straight up", vec3(0.0, 9.0, 0.0))]
    {
        let (start, aim) = (turret, turret.facing(to_enemy, Vec3::NEG_Z, Vec3::Y));
        let (mut frames, mut fastest) = (0, 0.0_f32);
        while turret != aim {
            let before = turret;
            turret = turret.smooth_damp_limited(aim, &mut spin, dt, 0.15, 2.0);
            (frames, fastest) = (frames + 1, fastest.max(before.radians_to(turret) / dt));
        }
        let degrees = start.radians_to(turret).to_degrees();
        println!(
            "  {place}: {degrees:.0} degrees, at up to {fastest:.2} radians per second, and exactly on target after {frames} frames"
        );
    }
}

fn runner_with_variable_dt(rng: &mut SmallRng) {
    println!(
        "\nA camera following a runner at 1,000 px/s, with dt from 8 to 33 ms (TowardFollower)"
    );
    let (mut runner, mut plain, mut lags) = (0.0_f32, 0.0, Vec::new());
    let mut camera = TowardFollower::new(runner, TowardPace::HalfLife(0.1));
    for _frame in 0..300 {
        let dt = 0.008.rand_between(0.033, rng);
        runner += 1000.0 * dt;
        plain = plain.smerp(runner, dt, 0.1);
        lags.push([runner - plain, runner - camera.follow(runner, dt)]);
    }
    for (index, name) in ["smerp", "follow"].into_iter().enumerate() {
        let settled = lags[150..].iter().map(|both| both[index]);
        let (least, most) = (settled.clone().fold(f32::MAX, f32::min), settled.fold(0.0, f32::max));
        println!(
            "  {name:6} lags by {least:.2} to {most:.2} pixels: a jitter of {:.2}",
            most - least
        );
    }
}

fn zoom() {
    println!("\nZooming in 16 times and out again, a half-life at a time (smerp_log)");
    for (from, to) in [(1.0_f32, 16.0), (16.0, 1.0)] {
        let zooms = [0.0, 0.1, 0.2, 0.3, 0.4].map(|time| from.smerp_log(to, time, 0.1));
        println!("  {zooms:.2?}");
    }
}

fn puck() {
    println!("\nA puck that slides to a stop, at any frame rate (coast)");
    for rate in [4, 60, 240] {
        let (mut place, mut velocity) = (Vec2::ZERO, vec2(8.0, 6.0));
        while velocity != Vec2::ZERO {
            place = place.coast(&mut velocity, 1.0 / rate as f32, 0.5, 2.0);
        }
        println!("  at {rate:3} fps it stops at {place:.3}");
    }
}

fn hover_fade() {
    println!(
        "\nA highlight that fades in over 6 frames, interrupted after 3 to fade out over 9 (TowardTween)"
    );
    let mut alpha = TowardTween::new(0.0);
    for frame in 1..=12 {
        let (target, seconds) = if frame <= 3 { (1.0, 0.1) } else { (0.0, 0.15) };
        alpha.go_to(target, seconds);
        let now = alpha.update(1.0 / 60.0);
        let note = if alpha.is_at_rest() { "  <- at rest" } else { "" };
        println!("  {} frame {frame:2}: {now:.3}{note}", gauge(now));
    }
}

fn carried_body() {
    println!("\nA rigid body, pulled to 1 and knocked back on the way (velocity_toward)");
    let (pace, dt) = (TowardPace::Spring { frequency: 1.5, damping_ratio: 0.6 }, 0.05);
    let (mut place, mut velocity) = (0.0_f32, 0.0);
    for tick in 1..=16 {
        velocity = place.velocity_toward(1.0, velocity, dt, pace);
        // The engine's part.
        let (impulse, note) = if tick == 5 { (-7.0, "  <- a collision") } else { (0.0, "") };
        velocity += impulse;
        place += velocity * dt;
        println!("  {} tick {tick:2}: at {place:.2}{note}", gauge(place / 1.25));
    }
}

fn gauge(fraction: f32) -> String {
    format!("[{:<20}]", "#".repeat((fraction * 20.0).round() as usize))
}

/// Draws the square from -1 to 1.
fn scatter(points: impl Iterator<Item = Vec2>) {
    let mut rows = [[' '; 27]; 13];
    for point in points {
        let row = point.y.map_range_clamped(1.0, -1.0, 0.0, 12.0).round() as usize;
        rows[row][point.x.map_range_clamped(-1.0, 1.0, 0.0, 26.0).round() as usize] = '*';
    }
    for row in rows.map(String::from_iter).iter().filter(|row| row.contains('*')) {
        println!("  {}", row.trim_end());
    }
}
