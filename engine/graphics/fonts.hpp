// The typefaces, opened at each size that is asked for, and the room that text takes.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/graphics/raster.hpp"

namespace perennial {

enum class Face : std::uint8_t {
    medium,
    bold,
    wide,  // For text that players wrote: the other two cover only Latin.
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 18;
    Color color{};
    Face face = Face::medium;
    Align align = Align::left;
};

// The style as it is drawn, which high contrast changes.
TextStyle as_shown(TextStyle style);

// In units, for layout. At any scale the text is drawn no wider than this, and only a little less.
float text_width(std::string_view text, const TextStyle& style);

class Fonts {
public:
    Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    // White, on a clear ground.
    Raster paint(std::string text, Face face, int pixels);
    int width(const std::string& text, Face face, int pixels);

    void clear() {
        open_.clear();
        fallbacks_.clear();
    }

private:
    // A stretch of text that one font draws.
    struct Run {
        SdlFont* font;
        std::string text;
    };

    SdlFont* font(Face face, int pixels);
    // One of the system's that has the character; null if none has.
    SdlFont* fallback_for(std::int32_t point, int pixels);
    std::vector<Run> runs_of(const std::string& text, Face face, int pixels);

    std::map<std::pair<Face, int>, Handle<SdlFont>> open_;
    std::map<std::pair<std::string, int>, Handle<SdlFont>> fallbacks_;
};

}  // namespace perennial
