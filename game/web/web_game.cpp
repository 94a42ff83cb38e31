#include "game/web/web_game.hpp"

#include <random>

#include "engine/core/text.hpp"
#include "engine/formats/link.hpp"
#include "game/screens/common/hud.hpp"
#include "game/screens/match/join_screen.hpp"
#include "game/screens/match/match_screen.hpp"

namespace perennial {
namespace {

Json box_in_points(Rect box, const Frame& frame) {
    const float scale = frame.points_per_unit;
    return {{"x", box.x * scale},
            {"y", box.y * scale},
            {"width", box.width * scale},
            {"height", box.height * scale}};
}

// Null unless the screen is joining a match, or is in one.
const MatchRequest* match_request_of(const Screen& screen) {
    if (const auto* const joining = dynamic_cast<const JoinScreen*>(&screen))
        return &joining->request();
    const auto* const playing = dynamic_cast<const MatchScreen*>(&screen);
    return playing != nullptr ? &playing->match().request() : nullptr;
}

std::string link_in(const Json& message) {
    const auto fragment = message.at("fragment").get<std::string>();
    return fragment.empty() ? "" : std::string(link_scheme) + fragment;
}

}  // namespace

WebGame::WebGame(const ModeRegistry& modes, const std::filesystem::path& root)
    : modes_(modes), data_folder_(root / "data"), jobs_(page_, modes.catalog, root / "jobs") {}

std::string WebGame::receive(const std::string& message) {
    try {
        handle(Json::parse(message));
        jobs_.start_up_to(workers_);
        if (app_) {
            const std::int64_t writes = app_->profile().store().writes();
            if (std::exchange(writes_, writes) != writes) page_.add("store");
        }
    } catch (const std::exception& error) {
        page_.add("failed", {{"cause", error.what()}});
    }
    return page_.take();
}

void WebGame::handle(const Json& message) {
    using enum InputEvent::Type;
    const auto type = message.at("type").get<std::string>();
    const auto field = [&](const char* name) { return message.at(name).get<std::string>(); };
    if (type == "start") start(message);
    if (type == "answer") jobs_.finish(message.at("id"), field("failure"));
    if (type == "storage") services_.fault = field("fault");
    if (!app_ || !window_) return;

    if (type == "frame") {
        run_frame(*app_);
    } else if (type == "insets") {
        window_->set_safe_insets(
            {message.at("left"), message.at("top"), message.at("right"), message.at("bottom")});
    } else if (type == "typed") {
        for (int count = message.at("erased"); count > 0; --count) queue({press, Control::erase});
        if (!field("text").empty()) queue({.type = text, .text = field("text")});
    } else if (type == "pasted") {
        queue({.type = dropped_text, .text = field("text")});
    } else if (type == "file") {
        queue({.type = dropped_file, .text = field("file")});
    } else if (type == "link") {
        app_->router().take_link(link_in(message));
    } else if (type == "refuse") {
        app_->ui().notices.refuse(printable(field("cause")));
    } else if (type == "font") {
        app_->follow_fonts();
    } else if (type == "back") {
        app_->go_back();
    } else if (type == "full-screen") {
        app_->profile().set(&Settings::full_screen, message.at("isFull").get<bool>());
    } else if (type == "hidden") {
        // No more frames may come, so the level is paused and saved now.
        queue({focus_lost});
        app_->advance(std::exchange(events_, {}), Window::now());
    } else if (type == "widgets") {
        tell_widgets(*app_);
    }
}

// Again after a lost WebGL context, which takes every texture with it.
void WebGame::start(const Json& message) {
    if (app_) app_->leave_screen();
    app_.reset();
    window_.reset();
    services_.address = message.at("site");
    services_.has_share_sheet = message.at("canShare");
    workers_ = message.at("workers");
    Window& window = window_.emplace("Perennial", Window::Pacing::by_caller);
    window.show_at({0, 0, message.at("width"), message.at("height")});
    if (message.at("hasScreenKeyboard")) window.assume_screen_keyboard();
    Audio& audio = audio_ ? *audio_ : audio_.emplace();
    app_.emplace(Platform{window, audio, jobs_, files_, clipboard_, clock_, services_, *network_},
                 modes_, Store(data_folder_), std::random_device()(),
                 LaunchRequest{.link = link_in(message)});
    page_.add("store");
}

void WebGame::queue(InputEvent event) {
    event.time = Window::now();
    events_.push_back(std::move(event));
}

void WebGame::run_frame(App& app) {
    std::vector<InputEvent> events = std::exchange(events_, {});
    for (InputEvent& event : app.window().poll()) {
        // A page is closed without asking, and by then it has been hidden.
        if (event.type != InputEvent::Type::quit) events.push_back(std::move(event));
    }
    const Time wait = app.frame(events, Window::now());
    if (wait > Time{}) page_.add("rest", {{"ms", 1000 * seconds_in(wait)}});
    tell_status(app);
}

void WebGame::tell_status(App& app) {
    const Screen& screen = app.screen();
    const PlaySession* const session = screen.session();
    const Menu* const menu = screen.menu();
    const bool has_focus =
        menu != nullptr && menu->focused() != nullptr && app.ui().device != Device::touch;
    const std::optional<Rect> field = screen.text_field();
    Json status{{"isHome", app.is_at_home()},
                {"isLoading", session == nullptr && app.is_working()},
                {"notice", app.notice()},
                {"unsaved", app.unsaved_mark()},
                {"focus", has_focus ? menu->focused()->name : ""},
                {"field", field ? box_in_points(*field, app.ui().frame) : Json()},
                {"level", nullptr},
                {"fragment", ""}};
    const bool is_shown = code_visibility(app.profile().settings()) == CodeVisibility::shown;
    if (session != nullptr) {
        const Code& code = session->play().any_level().code();
        status["fragment"] = is_shown ? to_text(code) : "";
        status["level"] = {{"mode", modes_.ui_of(*code.mode).title},
                           {"code", is_shown ? to_text(code) : ""},
                           {"moves", session->play().moves()},
                           {"outcome", name_of(session->play().status().outcome)}};
    }
    if (const MatchRequest* const match = match_request_of(screen)) {
        if (app.notice().empty()) status["notice"] = match->fault;
        // So that a phone which reloads the page joins again.
        if (is_shown && !match->secret.empty())
            status["fragment"] = link_to("", std::string(net::join_payload) + match->secret)
                                     .substr(link_scheme.size());
    }
    if (std::exchange(status_, status) != status) page_.add("status", std::move(status));
}

void WebGame::tell_widgets(const App& app) {
    Json boxes = Json::object();
    for (const Menu* const menu : {app.screen().prompt_menu(), app.screen().menu()}) {
        if (menu == nullptr) continue;
        for (const Widget& widget : menu->page().widgets) {
            if (widget.takes_input())
                boxes[widget.name] = box_in_points(menu->visible_box_of(widget), app.ui().frame);
        }
    }
    page_.add("widgets", {{"boxes", std::move(boxes)}});
}

}  // namespace perennial
