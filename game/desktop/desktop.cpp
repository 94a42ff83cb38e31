#include "game/desktop/desktop.hpp"

#include <algorithm>
#include <cstdlib>
#include <future>
#include <memory>
#include <random>
#include <thread>

#include "engine/sdl/system.hpp"
#include "game/desktop/inbox.hpp"
#include "game/disk/files.hpp"

namespace perennial {
namespace {

// At least three, so that one or two slow levels never hold up the rest.
int worker_count() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 3, 8);
}

// A checkpoint can take as long as several frames, so it gets a thread, or is skipped if none can
// be started. The store waits for the last one as it closes.
Store with_background_checkpoints(Store store) {
    store.delegate_checkpoints(
        [folder = store.folder(), running = std::make_shared<std::future<void>>()] {
            if (running->valid() &&
                running->wait_for(std::chrono::seconds(0)) == std::future_status::timeout)
                return;
            *running =
                std::async(std::launch::async | std::launch::deferred, Store::checkpoint, folder);
        });
    return store;
}

}  // namespace

std::filesystem::path data_folder() {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the game never changes its environment.
    const char* const chosen = std::getenv("PERENNIAL_DATA_DIR");
    return path_from(chosen != nullptr && *chosen != '\0' ? chosen
                                                          : usual_data_folder("perennial"));
}

void SystemClipboard::copy(const std::string& text) {
    set_clipboard_text(text);
}

std::optional<std::string> SystemClipboard::take_pasted() {
    return std::exchange(is_paste_wanted_, false) ? std::optional(clipboard_text()) : std::nullopt;
}

DesktopGame::DesktopGame(Window& window, const ModeRegistry& modes, Store store,
                         const LaunchRequest& launch)
    : window_(&window),
      files_(store.folder(), open_in_file_manager),
      jobs_(
          [catalog = modes.catalog](const Job& job, const std::stop_token& stop) {
              return run_job(job, catalog, stop);
          },
          worker_count()),
      app_({window, audio_, jobs_, files_, clipboard_, clock_, services_, *network_}, modes,
           with_background_checkpoints(std::move(store)), std::random_device()(), launch) {}

void DesktopGame::run() {
    constexpr Time between_inbox_checks = std::chrono::milliseconds(250);
    Time last_inbox_check{};
    Time idle_wait{};
    while (!app_.has_quit()) {
        const std::vector<InputEvent> events = window_->poll(idle_wait);
        const Time start = Window::now();
        if (start - last_inbox_check >= between_inbox_checks) {
            last_inbox_check = start;
            if (const auto link = take_handed_text(app_.profile().store().folder())) {
                window_->raise();
                app_.router().take_link(*link);
            }
        }
        idle_wait = app_.frame(events, start);
        window_memory_.follow(start);
        // Where presenting does not wait for the display, this does.
        const Time spare = window_->refresh_interval() - (Window::now() - start);
        if (spare > window_->refresh_interval() / 4)
            std::this_thread::sleep_for(spare - std::chrono::milliseconds(1));
    }
    window_memory_.store();
}

}  // namespace perennial
