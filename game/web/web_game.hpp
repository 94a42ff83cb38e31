// The game in a web page. The page sends it messages, one for each frame among them, and carries
// out the requests that come back. game/web/page/messages.d.ts lists both.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/app/app.hpp"
#include "game/app/system_clock.hpp"
#include "game/sockets/system_network.hpp"
#include "game/web/page_platform.hpp"
#include "game/web/worker_jobs.hpp"

namespace perennial {

class WebGame {
public:
    // It keeps its files in data/ and jobs/ of `root`.
    WebGame(const ModeRegistry& modes, const std::filesystem::path& root);

    // Both are JSON. It throws nothing: a fault comes back as a request.
    std::string receive(const std::string& message);

private:
    void handle(const Json& message);
    void start(const Json& message);
    void run_frame(App& app);
    void tell_status(App& app);
    void tell_widgets(const App& app);
    void queue(InputEvent event);

    ModeRegistry modes_;
    std::filesystem::path data_folder_;
    PageRequests page_;
    SystemClock clock_;
    PageClipboard clipboard_{page_};
    PageFiles files_{page_, data_folder_};
    PageServices services_{page_};
    std::unique_ptr<Network> network_ = system_network();
    WorkerJobs jobs_;
    int workers_ = 1;
    std::optional<Window> window_;
    // Opened once. A browser may still ask a closed output for sound, which SDL does not survive.
    std::optional<Audio> audio_;
    std::optional<App> app_;

    std::vector<InputEvent> events_;  // From the page, for the next frame.
    // As the page last heard of them.
    Json status_;
    std::int64_t writes_ = 0;
};

}  // namespace perennial
