// The first screen: a card for each mode, one featured level, and the box for codes.
#pragma once

#include <string>
#include <vector>

#include "engine/ui/prompt_bar.hpp"
#include "game/screens/home_cards.hpp"
#include "game/screens/home_panels.hpp"

namespace perennial {

class HomeScreen final : public Screen {
public:
    explicit HomeScreen(Host& host);

    void handle(const InputEvent& event) override;
    void update(Time elapsed) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool is_lively() const override { return false; }
    [[nodiscard]] const Menu* menu() const override {
        return overlay_.is_open() ? &overlay_.menu() : &menu_;
    }

private:
    // The menu holds the mode cards, then these two, then what only the mouse reaches.
    [[nodiscard]] int feature_index() const { return static_cast<int>(cards_.size()); }
    [[nodiscard]] int field_index() const { return feature_index() + 1; }
    [[nodiscard]] bool is_in_view(int card) const;

    void build_menu();
    void scroll_to(int first_row);
    void fetch(const Code& code, std::shared_ptr<const Deal>& deal);
    void draw_still_parts(Canvas& canvas) const;

    bool handle_typing(const InputEvent& event);
    void set_code_text(const std::string& text);
    void paste();
    void submit_code();
    [[nodiscard]] PanelPlan setup_for(int card);
    [[nodiscard]] PanelPlan keypad();
    void open_keypad();

    Host* host_;
    std::vector<ModeCard> cards_;
    FeatureCard feature_;
    CardGrid grid_;
    int first_row_ = 0;
    int last_card_ = 0;  // The last to have had the focus.
    std::string code_text_;
    Menu menu_;
    Overlay overlay_;
    bool keypad_is_open_ = false;
    PromptBar prompt_bar_;
    Layer still_parts_;
};

}  // namespace perennial
