//! The placeholders of the roles that are things, in eight rows of eight letters.
//!
//! `c` is the role's colour, `C` a shade of it, `k` a highlight, `#` the outline, and `w` and `W` wood.

use crate::content::entities::Role;

pub fn of(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Obstacle => "..####.. .#kccc#. #kcccCC# #cccccC# #ccCccC# #cCCcCC# #CCCCCC# .######.",
        Role::Platform => "######## #kccccc# #CCCCCC# #cccckc# #CCCCCC# #ckcccc# #CCCCCC# ########",
        Role::Coin => "........ ...##... ..#kc#.. .#kccC#. .#cccC#. ..#CC#.. ...##... ........",
        Role::Key => "........ .###.... #kcc#### #c.cccc# #ccC#C#C .###.#.# ........ ........",
        Role::Door => ".######. #ccCccC# #ccCccC# #ccCccC# #ccCckC# #ccCccC# #ccCccC# ########",
        Role::Checkpoint => {
            "...##... ..#kc#.. .#kccC#. .#cccC#. ..#cC#.. ...##... ..#ww#.. .#WWWW#."
        }
        Role::Finish => "W#k#k#k. Wk#k#k#. W#k#k#k. Wk#k#k#. W....... W....... W....... WW......",
        Role::Enemy => "........ ..####.. .#kccc#. #cccccc# #c#cc#c# #cccccC# #CCCCCC# .######.",
        Role::Hazard => "........ ........ .k..k..k .c..c..c .c#.c#.c cC#cC#cC cC#cC#cC ########",
        Role::Boost => ".######. #CCCCCC# #CcccCC# #ckkkcC# #ckckcC# #CcccCC# #CCCCCC# .######.",
        Role::Spawn => "..cccc.. .c....c. c..CC..c c.C..C.c c.C.CC.c c..C...c .c..ccc. ..c.....",
        Role::Spawner => "........ ..cccc.. .cC##Cc. cC####Cc cC####Cc .cC##Cc. ..cccc.. ........",
        Role::Flag => ".Wcccc.. .Wckcccc .WccccC. .WCCC... .W...... .W...... .W...... WWW.....",
        Role::Base => "...##... ..#cc#.. .#cccC#. #ccccCC# #wwwwww# #ww##ww# #ww##ww# ########",
        Role::Turret => "..####.. .#kccc#. .#c##c#. .#c##C#. .#cCCC#. ..#CC#.. .#cccc#. #CCCCCC#",
        Role::Waypoint => "........ ...cc... ..c..c.. .c.kk.c. .c.kk.c. ..c..c.. ...cc... ........",
        Role::Weapon => "......## .....#k# ....#kc# .#.#kc#. .w#kc#.. ..wc#... .W.w#... W.......",
        Role::Projectile => {
            "........ ........ ...cc... ..ckkc.. ..ckkc.. ...cc... ........ ........"
        }
        _ => return None,
    })
}
