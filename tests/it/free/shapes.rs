//! Shapes from Tiled's collision editor.

use crate::tiled::fixture::{Files, layer, map, objects, tileset};

fn free(map: String) -> Files {
    Files::new(map).and(
        "game.ron",
        r#"(title: "A", start: "a 0 0", movement: "free")"#,
    )
}

fn shaped(shapes: &[&str]) -> String {
    let tiles = shapes
        .iter()
        .enumerate()
        .map(|(id, shape)| format!(r#"<tile id="{id}"><objectgroup>{shape}</objectgroup></tile>"#));
    tileset(&tiles.collect::<String>())
}

/// The shape is 2 from the left of its tile, 10 from the right, 0 from the top and 6 from the bottom.
#[test]
fn a_tiles_shape_follows_all_eight_flips() {
    let tiles = shaped(&[r#"<object id="1" x="2" y="0" width="4" height="10"/>"#]);
    for flips in 0..8_u32 {
        let (mut across, mut down) = ([2.0, 10.0], [0.0, 6.0]);
        if flips & 1 != 0 {
            (across, down) = (down, across);
        }
        [(4, &mut across), (2, &mut down)]
            .into_iter()
            .filter(|it| flips & it.0 != 0)
            .for_each(|it| it.1.reverse());
        let middle = |[before, after]: [f64; 2]| 2.5 + (before - after) / 32.0;
        let probes = [("x", "y", across, down, "right", "left"), ("y", "x", down, across, "down", "up")].map(|(axis, other, gaps, beside, onward, back)| {
            let touches = |from: f64, way: &str, at: f64| {
                format!("player.body.{axis} = {from}; player.body.{other} = {}; hold {way} 1; expect player.body.{axis} > {} and player.body.{axis} < {}\n", middle(beside), at - 0.02, at + 0.02)
            };
            touches(0.5, onward, 2.0 + gaps[0] / 16.0 - 0.35) + &touches(4.5, back, 3.0 - gaps[1] / 16.0 + 0.35)
        });
        let gids = format!("{}{}{}", "0,".repeat(12), flips << 29 | 1, ",0".repeat(12));
        free(map(5, 5, &tiles, &layer(&gids))).passes(&format!("start\n{}", probes.concat()));
    }
}

#[test]
fn a_wall_of_shapes_has_no_seam_straight_or_slanting() {
    let tiles = shaped(&[
        r#"<object id="1" x="0" y="0" width="16" height="16"/>"#,
        r#"<object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object>"#,
    ]);
    let floor = format!("{}{}1", "0,".repeat(24), "1,".repeat(11));
    let block = objects(
        r#"<object id="1" name="block" type="prop" x="16" y="16" width="16" height="16"><properties><property name="body.linear_damping" value="0"/><property name="body.friction" value="0"/></properties></object>"#,
    );
    free(map(12, 3, &tiles, &(layer(&floor) + &block))).passes("start; block.body.velocity_x = 4; repeat 100 { block.body.velocity_y = 2; tick; expect block.body.velocity_x > 3.99 }");
    let slope: Vec<_> = (0..144)
        .map(|it| ["1", "2", "0"][(1 + (it % 12_i32).cmp(&(it / 12)) as i32) as usize])
        .collect();
    free(map(12, 12, &tiles, &layer(&slope.join(",")))).passes("start a 2 1; hold down 0.5; repeat 120 { input \"down\"; expect player.body.velocity_x > 1.9 }");
}

#[test]
fn a_tile_object_collides_by_its_tiles_shapes_as_it_is_turned() {
    let tiles = shaped(&[r#"<object id="1" x="0" y="0" width="16" height="4"/>"#]);
    let post = objects(
        r#"<object id="1" name="post" type="prop" gid="1" x="48" y="0" width="16" height="16" rotation="90"/>"#,
    );
    free(map(6, 1, &tiles, &post)).passes("start; hold right 2; expect player.body.x > 3.38 and player.body.x < 3.42 and post.body.angle == 90");
}
