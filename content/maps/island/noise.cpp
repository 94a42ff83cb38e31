// Value noise, in integers.
#include "content/maps/island/stages.hpp"

namespace perennial::maps {
namespace {

constexpr int noise_octaves = 3;
constexpr int widest_amplitude = 640;
constexpr int blend_unit = 256;

// Where a cell lies between two lattice lines, eased.
struct Blend {
    int line = 0;
    int share = 0;
};

std::vector<Blend> blends_along(int length, int period, int phase) {
    std::vector<Blend> blends;
    blends.reserve(length);
    for (int place = phase; place < phase + length; ++place) {
        const int part = place % period * blend_unit / period;
        const int eased = part * part * (3 * blend_unit - 2 * part) / (blend_unit * blend_unit);
        blends.push_back({place / period, eased});
    }
    return blends;
}

void add_octave(Grid<int>& field, int period, int amplitude, Rng& rng) {
    const int width = field.width();
    const std::vector<Blend> columns = blends_along(width, period, rng.below(period));
    const std::vector<Blend> rows = blends_along(field.height(), period, rng.below(period));
    Grid<int> lines(width, rows.back().line + 2);
    std::vector<int> lattice(columns.back().line + 2);
    for (int y = 0; y < lines.height(); ++y) {
        for (int& value : lattice) value = rng.between(-amplitude, amplitude);
        for (int x = 0; x < width; ++x) {
            const auto [line, share] = columns[x];
            lines[{x, y}] =
                lattice[line] + (lattice[line + 1] - lattice[line]) * share / blend_unit;
        }
    }
    for (int y = 0; y < field.height(); ++y) {
        const auto [line, share] = rows[y];
        const int* const above = &lines[{0, line}];
        const int* const below = &lines[{0, line + 1}];
        int* const row = &field[{0, y}];
        for (int x = 0; x < width; ++x)
            row[x] += above[x] + (below[x] - above[x]) * share / blend_unit;
    }
}

}  // namespace

Grid<int> noise_field(Cell size, int period, Rng& rng) {
    Grid<int> field(size.x, size.y, 0);
    for (int octave = 0, amplitude = widest_amplitude; octave < noise_octaves; ++octave) {
        add_octave(field, std::max(period, 2), amplitude, rng);
        period = period * 3 / 7;
        amplitude = amplitude * 4 / 9;
    }
    return field;
}

}  // namespace perennial::maps
