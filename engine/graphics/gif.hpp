// Animated GIFs, written a frame at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/graphics/raster.hpp"

struct GifFileType;

namespace perennial {

// Chooses the colours for a whole clip from some of its frames. With one palette nothing flickers,
// and what has not moved need not be written again.
class PaletteChooser {
public:
    PaletteChooser();

    void count(const Raster& picture);
    // At most 255.
    [[nodiscard]] std::vector<Color> palette() const;

private:
    // Colours that differ only in their lowest bits share one. The first stands for them all.
    struct Bin {
        Color color{};
        std::uint32_t pixels = 0;
    };

    std::vector<Bin> bins_;
};

// The clip loops. All its frames have one size.
class GifWriter {
public:
    GifWriter(int width, int height, std::vector<Color> palette);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(const Raster& picture, int centiseconds);
    // The bytes of the file. Nothing may be added after this.
    std::string finish();

private:
    std::uint8_t index_of(Color color);

    std::vector<Color> palette_;
    std::vector<std::uint8_t> index_of_bin_;
    std::vector<std::uint8_t> shown_;  // The index at each pixel, after the frames so far.
    std::string bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

}  // namespace perennial
