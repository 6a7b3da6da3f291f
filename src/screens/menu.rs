use kibitz_game::PersonId;
use kibitz_table::{Event, Table};
use kibitz_text::{keys, labels};
use leptos::prelude::*;

use super::frame::{Brand, SectionButtons};
use crate::state::{MatchState, Navigation, PeopleState, PracticePlace, PuzzleSet, Screen, Sheet};
use crate::ui::{self, Button, Look, Symbol};

/// What the play screen's buttons lead to, for the game that is on the table.
#[derive(Clone, Copy)]
pub(super) struct PlayActions {
    table: MatchState,
    navigation: Navigation,
    people: PeopleState,
}

impl PlayActions {
    pub(super) fn new() -> PlayActions {
        PlayActions {
            table: expect_context(),
            navigation: expect_context(),
            people: expect_context(),
        }
    }

    pub(super) fn to(self, sheet: Sheet) -> impl Fn() + Copy + use<> {
        move || self.navigation.show(sheet)
    }

    pub(super) fn new_game(self) {
        self.navigation.show(Sheet::NewGame(self.table.read(Table::opponent)));
    }

    pub(super) fn share(self) {
        self.navigation.show(Sheet::Share(self.table.read(|table| table.game().id)));
    }

    pub(super) fn easy_puzzles(self, person: PersonId) {
        self.people.choose(person);
        self.navigation.go(Screen::Practice(PracticePlace::puzzles(PuzzleSet::Easy)));
    }

    fn set_up(self) {
        let shown =
            self.table.read(|table| table.game().history().positions()[table.plies_shown()]);
        self.navigation.go(Screen::edit(&shown));
    }

    pub(super) fn review(self) {
        self.navigation
            .go(Screen::Review { game: self.table.read(|table| table.game().id), plies: None });
    }
}

#[component]
pub(crate) fn MenuSheet() -> impl IntoView {
    let actions @ PlayActions { table, navigation, .. } = PlayActions::new();
    let flip = move || {
        table.send(Event::Flip);
        navigation.close_sheet();
    };
    let has_moves = table.memo(|table| table.game().plies() > 0);
    let look = Look::MenuItem;
    view! {
        <ui::Sheet title=labels::menu() on_close=move || navigation.close_sheet()>
            <div class="menu-sections"><SectionButtons class="tool" /></div>
            <div class="menu">
                <Button look icon=Symbol::Plus on_press=move || actions.new_game()>{labels::new_game()}</Button>
                <Button look icon=Symbol::Settings on_press=actions.to(Sheet::Settings)>{labels::settings()}</Button>
                <Button look icon=Symbol::Flip on_press=flip>{labels::flip_board()}</Button>
                <Button look icon=Symbol::Share on_press=move || actions.share()>{labels::share()}</Button>
                <Button look icon=Symbol::Review disabled=Signal::derive(move || !has_moves.get()) on_press=move || actions.review()>
                    {labels::review()}
                </Button>
                <Button look icon=Symbol::Edit on_press=move || actions.set_up()>{labels::set_up()}</Button>
                <Button look icon=Symbol::Clock on_press=move || navigation.go(Screen::Clock(String::new()))>{labels::clock()}</Button>
                <Button look icon=Symbol::List on_press=actions.to(Sheet::Moves)>{labels::moves()}</Button>
                <Button look icon=Symbol::Keyboard on_press=actions.to(Sheet::TypeMove)>{keys::type_move()}</Button>
            </div>
            <Brand />
        </ui::Sheet>
    }
}
