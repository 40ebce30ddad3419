//! The site's settings that change the rules. To ignore one could give a wrong verdict.

use crate::panel_data::{Kind, Panel, Piece};

/// Refuses a setting that is not the site's default, if the panel has anything that it governs.
pub fn check(name: &str, is_on: bool, panel: &Panel) -> Result<(), String> {
    let has = |test: fn(&Kind) -> bool| panel.symbols().any(|(_, symbol)| test(&symbol.kind));
    let use_game_rules = "; remove it, and pass --rules game for the randomizer's rules";
    let (matters, advice) = match (name, is_on) {
        ("NEGATIONS_CANCEL_NEGATIONS", false) => (has(|kind| *kind == Kind::Eraser), ""),
        ("FAT_STARTPOINTS", true) => (panel.starts().any(|start| start.is_edge()), ""),
        ("SHAPELESS_ZERO_POLY", true) => {
            (has(|kind| matches!(kind, Kind::Piece(Piece { hollow: true, .. }))), use_game_rules)
        }
        ("PRECISE_POLYOMINOS", false) => {
            (has(|kind| matches!(kind, Kind::Piece(_))), use_game_rules)
        }
        _ => (false, ""),
    };
    if matters {
        return Err(format!(
            "settings.{name} is {is_on}, which changes the rules and is not supported{advice}"
        ));
    }
    Ok(())
}
