// The platform's interfaces on a desktop, and the loop that runs the game there.
#pragma once

#include <filesystem>

#include "game/app/app.hpp"
#include "game/app/system_clock.hpp"
#include "game/desktop/desktop_services.hpp"
#include "game/desktop/thread_jobs.hpp"
#include "game/desktop/window_memory.hpp"
#include "game/disk/disk_files.hpp"
#include "game/disk/files.hpp"
#include "game/sockets/system_network.hpp"

namespace perennial {

// PERENNIAL_DATA_DIR, or else the system's place for a game's data. Empty if there is neither.
std::filesystem::path data_folder();

class SystemClipboard final : public Clipboard {
public:
    void copy(const std::string& text) override;
    void request_paste() override { is_paste_wanted_ = true; }
    std::optional<std::string> take_pasted() override;

private:
    bool is_paste_wanted_ = false;
};

class DesktopGame {
public:
    // With no folder, nothing is saved.
    DesktopGame(Window& window, const ModeRegistry& modes, Store store,
                const LaunchRequest& launch);

    App& app() { return app_; }
    // Until the player quits.
    void run();

private:
    Window* window_;
    Audio audio_;
    SystemClock clock_;
    SystemClipboard clipboard_;
    DesktopServices services_;
    std::unique_ptr<Network> network_ = system_network(path_from(installed_site()));
    DiskFiles files_;
    ThreadJobs<Job, JobAnswer> jobs_;
    App app_;
    WindowMemory window_memory_{*window_, app_.profile()};
};

}  // namespace perennial
