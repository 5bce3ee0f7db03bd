//! Routes through every screen and dialog, each measured by a [`tour::Tour`].

mod games;
mod largest;
mod library;
mod menus;
mod nonogram;
mod sharing;
mod sokoban;
mod tour;

use std::collections::BTreeSet;

use nazobako::scene::SCREENS;

/// Makes a test of each route, with the screens that it answers for.
macro_rules! routes {
    ($($subject:ident::$route:ident: [$($screen:ident),*],)*) => {
        mod routes {
            $(#[test]
            fn $route() {
                super::tour::check(&[$(stringify!($screen)),*], super::$subject::$route);
            })*
        }

        #[test]
        fn every_screen_is_on_a_route() {
            let visited = BTreeSet::from([$($(stringify!($screen),)*)*]);
            assert_eq!(visited, SCREENS.iter().copied().collect());
        }
    };
}

routes! {
    menus::the_title_rules_and_pickers_fit: [Title, Help, Picker],
    menus::the_calendar_records_and_gallery_fit: [Daily, Records, Gallery],
    menus::settings_and_rankings_fit_the_longest_names_and_scores: [Settings, Rankings, Credits, Name],
    menus::the_box_and_its_endings_fit: [TrickBox, Ending],
    menus::each_notice_fits_its_toast: [],
    menus::controls_and_the_longest_key_names_fit: [Controls],
    games::time_attack_fits_from_the_first_target_to_a_90_digit_score: [TimeAttack],
    games::an_untimed_run_fits: [],
    games::each_puzzle_fits_with_its_menu_hint_replay_and_results: [Stamp, Pegs, Nonogram, Sokoban],
    games::the_messages_of_lost_games_fit: [],
    games::the_last_stage_of_each_pack_fits: [],
    games::every_lesson_fits: [],
    games::endless_fits_from_the_order_to_the_puzzle: [Endless, Making],
    games::reviews_fit_with_each_kind_of_remark: [],
    games::boards_fit_beside_scroll_buttons: [],
    nonogram::the_nonogram_aids_and_a_large_grid_fit: [Aids],
    nonogram::every_kind_of_nonogram_hint_fits: [],
    nonogram::inks_lessons_and_mosaics_fit: [],
    sokoban::the_sokoban_prompts_offers_and_longest_menu_fit: [],
    sokoban::snapshots_reverse_play_and_improve_fit: [Snapshots, Improve],
    library::imports_and_their_packs_fit_the_longest_names: [Files, Browser, Report],
    library::a_long_import_a_refusal_and_a_removal_fit: [Importing],
    library::the_warning_before_closing_fits: [Unsaved],
    library::the_editors_fit_with_each_finding_mode_and_dialog: [NonogramEditor, SokobanEditor, MadeLevel],
    library::own_packs_fit_the_longest_names: [LevelDetails, Reorder],
    library::the_stamp_and_pegs_editors_fit: [StampEditor, PegsEditor],
    sharing::challenges_and_a_dailys_result_fit: [Invitation, SideBySide],
    sharing::playing_online: [Online, Dealing],
}
