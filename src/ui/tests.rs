//! The shared components, mounted in a browser.

use leptos::mount::mount_to;
use leptos::prelude::*;
use leptos::task::tick;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Event, HtmlElement, HtmlInputElement, MouseEvent, MouseEventInit};

use super::*;

wasm_bindgen_test_configure!(run_in_browser);

struct Mounted {
    root: HtmlElement,
    _handle: Box<dyn std::any::Any>,
}

async fn mount<V: IntoView + 'static>(build: impl FnOnce() -> V + 'static) -> Mounted {
    crate::platform::language::start_for_tests();
    let root: HtmlElement = document().create_element("div").unwrap().dyn_into().unwrap();
    document().body().unwrap().append_child(&root).unwrap();
    let handle = mount_to(root.clone(), || {
        Guard::provide();
        view! { {build()} <GuardTimer /> }
    });
    tick().await;
    Mounted { root, _handle: Box::new(handle) }
}

impl Mounted {
    fn find<E: JsCast>(&self, selector: &str) -> E {
        self.root.query_selector(selector).unwrap().expect(selector).dyn_into().unwrap()
    }

    async fn tap(&self, selector: &str) {
        let init = MouseEventInit::new();
        init.set_bubbles(true);
        init.set_cancelable(true);
        init.set_detail(1);
        for name in ["pointerup", "click"] {
            let event = MouseEvent::new_with_mouse_event_init_dict(name, &init).unwrap();
            self.find::<HtmlElement>(selector).dispatch_event(&event).unwrap();
        }
        tick().await;
    }

    async fn send(&self, selector: &str, name: &str) {
        self.find::<HtmlElement>(selector).dispatch_event(&Event::new(name).unwrap()).unwrap();
        tick().await;
    }
}

#[wasm_bindgen_test]
async fn a_dimmed_button_does_not_act() {
    let (presses, disabled) = (RwSignal::new(0), RwSignal::new(true));
    let page =
        mount(move || view! { <Button disabled on_press=move || *presses.write() += 1 /> }).await;
    page.tap("button.dim[aria-disabled]").await;
    assert_eq!(presses.get_untracked(), 0);
    disabled.set(false);
    tick().await;
    page.tap("button:not([aria-disabled])").await;
    assert_eq!(presses.get_untracked(), 1);
}

#[wasm_bindgen_test]
async fn what_appears_after_a_tap_waits_but_what_was_tapped_does_not() {
    let (asked, answered) = (RwSignal::new(0), RwSignal::new(false));
    let page = mount(move || {
        view! {
            <Button class="ask" on_press=move || *asked.write() += 1 />
            <Show when=move || asked.get() != 0>
                <Button class="answer" on_press=move || answered.set(true) />
            </Show>
        }
    })
    .await;
    for control in [".ask", ".answer", ".ask"] {
        page.tap(control).await;
    }
    assert_eq!((asked.get_untracked(), answered.get_untracked()), (2, false));
    page.send(".guard", "animationend").await;
    page.tap(".answer").await;
    assert!(answered.get_untracked());
}

#[wasm_bindgen_test]
async fn choices_follow_their_value_and_report_the_typed_one() {
    let chosen = RwSignal::new('b');
    let options = Choice::each(&['a', 'b'], String::from);
    let page = mount(move || {
        view! { <Choices legend="Letter" options chosen=move || chosen.get() on_choose=move |it| chosen.set(it) /> }
    })
    .await;
    assert_eq!(page.find::<HtmlElement>(":checked + span").text_content().unwrap(), "b");
    page.tap("input").await;
    assert_eq!(chosen.get_untracked(), 'a');
}

#[wasm_bindgen_test]
async fn a_switch_and_a_field_report_what_is_entered_and_keep_it_as_text() {
    let (on, text) = (RwSignal::new(false), RwSignal::new(String::new()));
    let page = mount(move || {
        view! {
            <Switch label=move || text.get() on on_switch=move |it| on.set(it) />
            <TextField label="Name" value=text on_input=move |it| text.set(it) />
        }
    })
    .await;
    page.tap(".switch input").await;
    page.find::<HtmlInputElement>(".field input").set_value("<b>Zoë</b>");
    page.send(".field input", "input").await;
    assert!(on.get_untracked());
    assert_eq!(page.find::<HtmlElement>(".switch span").text_content().unwrap(), "<b>Zoë</b>");
}

#[wasm_bindgen_test]
async fn a_sheet_is_modal_and_gives_the_focus_back() {
    let open = RwSignal::new(false);
    let page = mount(move || {
        view! {
            <Button class="opener" on_press=move || open.set(true) />
            <Show when=move || open.get()>
                <Sheet title="Title" on_close=move || open.set(false)>"Body"</Sheet>
            </Show>
        }
    })
    .await;
    let opener: HtmlElement = page.find(".opener");
    opener.focus().unwrap();
    opener.click();
    tick().await;
    tick().await;
    page.send("dialog:modal", "cancel").await;
    assert!(!open.get_untracked());
    assert_eq!(document().active_element(), Some(opener.into()));
}
