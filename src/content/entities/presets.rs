//! What each `vehicle.preset` sets. They are geared for a screen of twenty tiles, and not for a road.

use super::measures::Preset;
use super::physics::physical::*;
use crate::base::PropertyId;
use crate::script::Value;

macro_rules! presets {
    ($($row:ident: $($value:literal)*;)*) => {
        pub const ROWS: [PropertyId; [$($row),*].len()] = [$($row),*];

        pub fn values(of: Option<Preset>) -> impl Iterator<Item = (PropertyId, Value)> {
            let rows = [$([$(stringify!($value)),*]),*];
            ROWS.into_iter().zip(rows).filter_map(move |(id, row)| {
                let written = row[of? as usize];
                Some((id, written.parse().map_or_else(|_| Value::Text(written.trim_matches('"').into()), Value::Float)))
            })
        }
    };
}

// Kart, hatchback, sports, truck, cart, boat and custom.
#[rustfmt::skip]
presets! {
    mass:               160     1150    1350    2600    120     300     1000;
    linear_damping:     0       0       0       0       0.5     0.4     0;
    angular_damping:    0       0       0       0       0       1.5     0;
    friction:           0.1     0.1     0.1     0.1     0.1     0.1     0.1;
    camera_stiffness:   6       6       6       5       8       4       6;
    look_ahead:         0.4     0.4     0.4     0.4     0.3     0.5     0.4;
    medium:             "land"  "land"  "land"  "land"  "land"  "water" "land";
    steering:           "front" "front" "front" "front" "front" "rear"  "front";
    drive:              "rwd"   "fwd"   "rwd"   "awd"   "rwd"   "rwd"   "rwd";
    wheelbase:          0.8     1.1     1.2     1.6     0.8     1.2     1;
    max_torque:         30      170     340     380     12      18      200;
    brake_torque:       200     1400    2200    2400    120     80      1500;
    handbrake_torque:   80      700     900     1400    60      0       800;
    differential_ratio: 13      15      11.5    19      26      22      13;
    gear_ratios:        "1"     "2.66 1.78 1.3 1 0.74" "2.66 1.78 1.3 1 0.74" "2.66 1.78 1.3 1 0.74" "1" "1" "2.66 1.78 1.3 1 0.74";
    engine_inertia:     0.01    0.02    0.02    0.02    0.002   0.002   0.02;
    engine_damping:     0.02    0.1     0.12    0.2     0.005   0.002   0.1;
    longitudinal_grip:  3       2.6     3.4     2.2     2       2       3;
    lateral_grip:       3.4     2.6     3.4     2       3       0.8     3;
    drag:               2       12      10      40      2       8       8;
    downforce:          0       0       20      0       0       0       0;
    drift_assist:       0.4     0       0.2     0       0       0.3     0;
}
