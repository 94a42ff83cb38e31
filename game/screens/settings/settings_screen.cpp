#include "game/screens/settings/settings_screen.hpp"

#include <algorithm>
#include <array>

#include "engine/formats/link.hpp"
#include "engine/ui/widgets.hpp"
#include "game/screens/common/text_panel.hpp"
#include "game/sharing/result_line.hpp"

namespace perennial {
namespace {

constexpr std::array page_names{"Sound and screen", "Comfort",  "Sharing",
                                "Profile",          "Keyboard", "Controller"};
constexpr std::array first_rows{"Effects", "100%", "Your name", "Export the profile", "Up", "Up"};
constexpr int longest_channel = 64;

void add_comfort_rows(SettingRows& rows) {
    rows.add_steps({"Text size", "Buttons grow with the text."}, &Settings::text_size,
                   usual_text_size, largest_text_size);
    rows.add_switch(
        {"Reduced motion", "No shaking, few particles, and still pictures on the home screen."},
        &Settings::less_motion);
    rows.add_switch({"Reduced flashes", "Hits and alarms glow faintly instead of blinking."},
                    &Settings::fewer_flashes);
    rows.add_switch({"High contrast", "A black ground, bright edges and bold text."},
                    &Settings::high_contrast);
    rows.add_slider({"Game speed", "Slows clocks and real-time modes. Results are marked."},
                    &Settings::speed, slowest_speed, full_speed);
}

}  // namespace

SettingsScreen::SettingsScreen(const Ui& ui, const Uses& uses)
    : TabScreen(ui, ScreenId::settings), uses_(uses) {
    refresh();
}

void SettingsScreen::build(Form& form) {
    add_two_panels(form, form.frame().is_wide() ? 260 : 216,
                   {.body = [this](Form& pages) { add_pages(pages); }},
                   {.body = [this](Form& rows) { add_rows(rows); }});
}

void SettingsScreen::add_pages(Form& form) {
    std::vector<Widget> pages;
    pages.reserve(page_names.size() + 1);
    for (int index = 0; index < std::ssize(page_names); ++index) {
        const auto page = static_cast<Page>(index);
        pages.push_back(choice(page_names[index], theme::leaf, page == page_, [=, this] {
            page_ = page;
            page_menu().scroll_to_top(second_panel_area(ui().frame));
            refresh();
            focus_on(first_rows[index]);
        }));
    }
    if (ui().navigator.has_paused_level())
        pages.push_back(
            small_button("Back to play", "ui/left", [this] { ui().navigator.go_back(); }));
    form.row(pages, form.frame().is_tall() ? 6 : 1);
}

void SettingsScreen::add_sharing_rows(SettingRows& rows) {
    constexpr int longest_site = 200;
    rows.add_text({"Your name", "It goes on the results that you share."}, &Settings::name,
                  longest_own_name);
    rows.add_text({"Channel", "Plays a streamer's own weekly and daily levels."},
                  &Settings::channel, longest_channel);
    rows.add({"Share the weekly",
              "One link that opens each week's level, of the channel if you have one."},
             [this] { uses_.sharing.share_weekly(overlay()); });
    rows.add_switch(
        {"Streamer mode", "Hides codes and hints. The controller works while chat has the focus."},
        &Settings::streamer);
    if (!ui().system.is_browser()) {
        rows.add_text({"Site", "The web address of the game, to which your links lead."},
                      &Settings::site, longest_site, clean_site);
    }
    if (!ui().system.can_register_links()) return;
    rows.add({"Open perennial:// links here", "Do it again if you move the game."}, [this] {
        if (ui().notices.try_to([&] { ui().system.register_links(); }))
            ui().notices.confirm("Links now open this copy of the game");
    });
}

void SettingsScreen::add_profile_rows(SettingRows& rows) {
    rows.add({"Export the profile",
              "One file with all your progress, to keep or to take to another device."},
             [this] { uses_.sharing.export_profile(); });
    rows.add({"Merge a profile", "Adds the progress in such a file to what is here."}, [this] {
        if (ui().system.is_browser()) return ui().system.pick_file();
        ask_for_path(overlay(), "The profile to merge",
                     "Paste its path, or go back and drop the file on the window.",
                     [this](const std::string& path) {
                         if (!path.empty()) uses_.router.take_file(path);
                     });
    });
    if (ui().system.is_browser()) return;
    rows.add({"Copy the data folder's path",
              "Your profile, share cards, replays and reports are there."},
             [this] { ui().copy(uses_.files.address_of(""), "Path copied"); });
}

void SettingsScreen::add_sound_rows(SettingRows& rows) {
    rows.add_slider({"Effects"}, &Settings::effects_volume, 0, full_volume);
    rows.add_slider({"Music"}, &Settings::music_volume, 0, full_volume);
    if (ui().system.is_browser()) return rows.add_switch({"Full screen"}, &Settings::full_screen);
    rows.add_switch(
        {"Full screen", "Borderless, and it stays up when you click elsewhere. F11 does the same."},
        &Settings::full_screen);
    rows.add_switch({"Vertical sync", "Waits for the display, so that nothing tears."},
                    &Settings::vsync);
}

void SettingsScreen::add_binding_rows(SettingRows& rows, Device device) {
    // The action buttons are listed together, whatever their order in the profile.
    std::vector<Movable> all(movable_controls.begin(), movable_controls.end());
    std::ranges::stable_partition(
        all, [](const Movable& each) { return each.control <= Control::right; });
    for (const Movable& movable : all) rows.add_binding(movable, device);
    rows.add({"Reset all keys and buttons"}, [this] {
        uses_.profile.set(&Settings::bindings, "");
        ui().notices.confirm("Keys and buttons are as they first were");
    });
}

void SettingsScreen::add_rows(Form& form) {
    SettingRows rows(form, uses_.profile, overlay());
    switch (page_) {
        case Page::sound: return add_sound_rows(rows);
        case Page::comfort: return add_comfort_rows(rows);
        case Page::sharing: return add_sharing_rows(rows);
        case Page::profile: return add_profile_rows(rows);
        case Page::keyboard: return add_binding_rows(rows, Device::keyboard);
        case Page::controller: return add_binding_rows(rows, Device::controller);
    }
}

}  // namespace perennial
