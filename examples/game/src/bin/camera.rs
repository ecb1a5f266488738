use bevy::prelude::*;
use ext::*;

#[derive(Component)]
struct Player;

#[derive(Component, Default, Reflect)]
struct Rig {
    focus: TowardFollower<Vec3>, // A default follower starts on its first target.
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Rig::default()));
    commands.spawn((Player, Sprite::from_color(Color::WHITE, Vec2::splat(40.0))));
}

fn play(
    time: Res<Time>,
    mut player: Single<&mut Transform, With<Player>>,
    camera: Single<(&mut Transform, &mut Rig), Without<Player>>,
) {
    let (mut camera, mut rig) = camera.into_inner();
    player.translation.x = 500.0 * time.elapsed_secs().cos();
    camera.translation = rig.focus.follow(player.translation, time.delta_secs());
}

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_systems(Startup, spawn)
        .add_systems(Update, play)
        .run();
}
