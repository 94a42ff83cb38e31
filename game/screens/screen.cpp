#include "game/screens/screen.hpp"

#include "engine/core/text.hpp"
#include "engine/media/window.hpp"
#include "engine/play/code_reader.hpp"
#include "engine/play/code_symbols.hpp"
#include "engine/ui/theme.hpp"

namespace perennial {

void Host::warn(std::string_view message) {
    notify({capitalised(printable(message)), "ui/warning", theme::amber});
}

void Host::copy(const Code& code) {
    Window::set_clipboard(to_text(code));
    notify({"Code copied", "ui/tick", theme::leaf});
}

bool Host::open_code(std::string_view text) {
    try {
        play({read_code(text, shelf().catalog)});
        return true;
    } catch (const BadInput& error) {
        audio().play("ui/refuse");
        warn(error.what());
        return false;
    }
}

Run Host::run_of(const Mode& mode, int variant_index) {
    if (const std::optional<Run> saved = profile().run(mode, variant_index)) return *saved;
    const Run run = Run::begin(mode, variant_index, fresh_seed());
    profile().save(run);
    return run;
}

}  // namespace perennial
