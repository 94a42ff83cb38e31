// The player's settings, in pages.
#pragma once

#include <vector>

#include "engine/platform/files.hpp"
#include "game/profile/profile.hpp"
#include "game/screens/common/sharing.hpp"
#include "game/screens/common/tab_screen.hpp"
#include "game/screens/settings/setting_rows.hpp"
#include "game/session/router.hpp"

namespace perennial {

class SettingsScreen final : public TabScreen {
public:
    struct Uses {
        Profile& profile;
        Files& files;
        Sharing& sharing;
        Router& router;
    };

    SettingsScreen(const Ui& ui, const Uses& uses);

private:
    enum class Page : std::uint8_t { sound, comfort, sharing, profile, keyboard, controller };

    void build(Form& form) override;
    [[nodiscard]] std::vector<Prompt> prompts() const override {
        return {{Control::confirm, "Change"}};
    }

    void add_pages(Form& form);
    void add_rows(Form& form);
    void add_sound_rows(SettingRows& rows);
    void add_sharing_rows(SettingRows& rows);
    void add_profile_rows(SettingRows& rows);
    void add_binding_rows(SettingRows& rows, Device device);

    Uses uses_;
    Page page_ = Page::sound;
};

}  // namespace perennial
