use leptos::prelude::*;
use strum::{EnumString, IntoStaticStr};

/// One of `assets/icons`, which the build puts in the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Symbol {
    Analyse,
    Back,
    Board,
    Book,
    Chart,
    Check,
    Clock,
    Close,
    Comment,
    Copy,
    Cpu,
    Download,
    Draw,
    Edit,
    Eraser,
    Filter,
    First,
    Flag,
    Flip,
    Games,
    Hand,
    Hint,
    Keyboard,
    Last,
    Link,
    List,
    Menu,
    Next,
    Pause,
    Pen,
    People,
    Person,
    Play,
    Plus,
    Previous,
    Puzzle,
    Qr,
    Retry,
    Review,
    Search,
    Send,
    Settings,
    Share,
    Shuffle,
    Speaker,
    Star,
    Target,
    Trash,
    Trophy,
    Undo,
    Up,
    Upload,
    Warning,
}

#[component]
pub(crate) fn Icon(symbol: Symbol) -> impl IntoView {
    let name: &str = symbol.into();
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#icon-{name}") />
        </svg>
    }
}
