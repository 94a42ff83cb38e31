// Finds a match to join: on the LAN, or by its address. Then it asks for the secret.
#pragma once

#include "game/net/match_request.hpp"
#include "game/profile/profile.hpp"
#include "game/screens/common/panel.hpp"
#include "game/screens/common/screen.hpp"
#include "game/session/host_finder.hpp"

namespace perennial {

// A browser joins only the host that served its page, and a secure page can join none.
bool can_join_matches(const SystemServices& system);

class JoinScreen final : public Screen {
public:
    struct Uses {
        Profile& profile;
        Network& network;
    };

    JoinScreen(const Ui& ui, const Uses& uses, MatchRequest request);

    void lay_out() override { overlay_.lay_out(); }
    void handle(const InputEvent& event) override { overlay_.handle(event); }
    void update(Time elapsed) override;
    void draw(Canvas& canvas) override;
    bool type_text(const std::string& text) override { return overlay_.type_text(text); }
    [[nodiscard]] Rect message_room() const override { return ui_.frame.inner(); }
    [[nodiscard]] std::optional<Rect> text_field() const override { return overlay_.text_field(); }
    // Answers may come at any time.
    [[nodiscard]] bool is_animating() const override { return true; }
    [[nodiscard]] const Menu* menu() const override { return &overlay_.menu(); }

    [[nodiscard]] const MatchRequest& request() const { return request_; }

private:
    PanelPlan panel();
    void add_hosts(Form& form);
    void ask_for_address();
    void ask_for_secret();
    void join();

    Ui ui_;
    bool hides_addresses_;
    MatchRequest request_;
    HostFinder finder_;
    bool is_list_stale_ = false;
    Overlay overlay_;
    Layer backdrop_;
};

}  // namespace perennial
