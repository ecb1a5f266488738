//! The playground in a window, or on a web page's canvas.

use toward_playground::Playground;

#[derive(Default)]
struct App(Playground);

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }
}

fn app() -> eframe::AppCreator<'static> {
    Box::new(|_| Ok(Box::<App>::default()))
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default()
        .with_inner_size([1100.0, 720.0])
        .with_min_inner_size([640.0, 480.0]);
    eframe::run_native("toward", eframe::NativeOptions { viewport, ..Default::default() }, app())
}

#[cfg(target_arch = "wasm32")]
fn main() {
    use eframe::{WebRunner, wasm_bindgen::JsCast, web_sys};
    let element = |selector| {
        let found =
            web_sys::window().and_then(|it| it.document()?.query_selector(selector).ok()?);
        found.expect("index.html has this element")
    };
    let (canvas, status) = (element("canvas").unchecked_into(), element("#status"));
    wasm_bindgen_futures::spawn_local(async move {
        match WebRunner::new().start(canvas, Default::default(), app()).await {
            Ok(()) => status.remove(),
            Err(_) => status.set_text_content(Some(NO_WEBGL)),
        }
    });
}

#[cfg(target_arch = "wasm32")]
const NO_WEBGL: &str = "The toward playground needs WebGL, which this browser could not start. \
    Turn on hardware acceleration, or try another browser.";
