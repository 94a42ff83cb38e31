// Binary space partition. The map is halved until no part can be, each part gets a room, and each
// pair of halves is joined from the smallest up, so the whole is a tree.
//
// A part's first row and column stay wall, which leaves a clear line between two halves. Each half
// is probed from that line for places where a straight corridor would meet it head on, and the
// nearest two, one from each half, are joined along the line. No other lies between the nearest
// two, so the corridor touches nothing else; and a half's outermost room always offers one. A map
// is therefore never rejected.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "content/maps/bit_lines.hpp"
#include "content/maps/draft.hpp"

namespace perennial::maps {
namespace {

// Its numbers are small because a large map keeps some hundred thousand, and time goes on memory.
struct Cut {
    // The line between the halves, and its first cell, inside the part's own wall.
    bool is_row = false;
    std::int16_t line = 0;
    std::int16_t first = 0;
    std::int16_t length = 0;
    // How deep each half is, without its wall.
    std::int16_t behind = 0;
    std::int16_t ahead = 0;

    // So far along the cut, in this row or column.
    [[nodiscard]] Cell at(int place, int in_line) const {
        return is_row ? Cell{first + place, in_line} : Cell{in_line, first + place};
    }
};

// The cuts of one round. `map.partitions` becomes their halves, and the parts that were left.
std::vector<Cut> split_parts(Draft& draft) {
    const int least = draft.parameter("partition");
    const int percent = draft.parameter("balance");
    std::vector<Box>& parts = draft.map.partitions;
    const auto can_split = [least](Box part) {
        return std::max(part.size.x, part.size.y) >= 2 * least;
    };
    const auto count = std::ranges::count_if(parts, can_split);
    std::vector<Cut> cuts;
    cuts.reserve(count);
    // The halves are written over the parts that have been read.
    parts.insert(parts.begin(), count, {});
    auto written = parts.begin();
    for (const Box part : parts | std::views::drop(count)) {
        if (!can_split(part)) {
            *written++ = part;
            continue;
        }
        const auto [width, height] = part.size;
        const int side = std::max(width, height);
        const bool is_wide = width == height ? draft.rng.chance(50) : width > height;
        const int margin = std::clamp((side * percent + 99) / 100, least, side / 2);
        const int at = draft.rng.between(margin, side - margin);
        const Cell shift = is_wide ? Cell{at, 0} : Cell{0, at};
        *written++ = {part.first, is_wide ? Cell{at, height} : Cell{width, at}};
        *written++ = {part.first + shift, part.size - shift};
        const auto small = [](int number) { return static_cast<std::int16_t>(number); };
        cuts.push_back({!is_wide, small(at + (is_wide ? part.first.x : part.first.y)),
                        small(1 + (is_wide ? part.first.y : part.first.x)),
                        small(std::min(width, height) - 1), small(at - 1), small(side - at - 1)});
    }
    return cuts;
}

void dig_rooms(Draft& draft) {
    const int least = draft.parameter("room");
    draft.map.rooms.reserve(draft.map.partitions.size());
    for (const Box part : draft.map.partitions) {
        const Cell space = part.size - Cell{1, 1};
        Box room;
        room.size.x = draft.rng.between(std::min(least, space.x), space.x);
        room.size.y = draft.rng.between(std::min(least, space.y), space.y);
        room.first.x = part.first.x + 1 + draft.rng.between(0, space.x - room.size.x);
        room.first.y = part.first.y + 1 + draft.rng.between(0, space.y - room.size.y);
        draft.fill(room, Terrain::floor);
        draft.map.rooms.push_back(room);
    }
}

class CorridorBuilder {
public:
    // The rooms must have been dug.
    explicit CorridorBuilder(Draft& draft)
        : draft_(&draft),
          dug_rows_(draft.map.ground.height(), draft.map.ground.width()),
          dug_columns_(draft.map.ground.width(), draft.map.ground.height()) {
        for (const Box room : draft.map.rooms) note_dug(room);
    }

    void join(const Cut& cut) {
        probe(cut, -1, cut.behind, behind_);
        probe(cut, 1, cut.ahead, ahead_);
        const auto [one, other] = nearest_pair();
        // The lines that cross the cut tell how far the walls go on either side of it.
        const BitLines& across = cut.is_row ? dug_columns_ : dug_rows_;
        const int from = across.previous_set(cut.first + one, cut.line) + 1;
        const int to = across.next_set(cut.first + other, cut.line) - 1;
        tiles_dug_ += to - from + 1 + std::abs(one - other);
        if (one == other) return dig(cut.at(one, from), cut.at(one, to));
        dig(cut.at(one, from), cut.at(one, cut.line));
        dig(cut.at(other, cut.line), cut.at(other, to));
        dig(cut.at(std::min(one, other), cut.line), cut.at(std::max(one, other), cut.line));
    }

    [[nodiscard]] int tiles_dug() const { return tiles_dug_; }

private:
    // A bit for each place along a cut. A word leaves room for the cell on either side of it.
    using Places = std::vector<std::uint64_t>;
    static constexpr int places_a_word = BitLines::word_bits - 2;

    // Finds the places from which a straight way meets the half on this side, which is `room` cells
    // deep, before it passes beside anything.
    void probe(const Cut& cut, int side, int room, Places& places) const {
        const BitLines& dug = cut.is_row ? dug_rows_ : dug_columns_;
        places.clear();
        for (int place = 0; place < cut.length; place += places_a_word) {
            std::uint64_t going = BitLines::low_bits(std::min(cut.length - place, places_a_word));
            std::uint64_t met = 0;
            for (int depth = 1; depth <= room && going != 0; ++depth) {
                const std::uint64_t open = dug.from(cut.line + side * depth, cut.first + place - 1);
                met |= going & (open >> 1U);
                going &= ~(open | (open >> 1U) | (open >> 2U));
            }
            places.push_back(met);
        }
    }

    // A place of each half, at random among those that are nearest along the line.
    std::pair<int, int> nearest_pair() {
        pairs_.clear();
        for (int word = 0; word < std::ssize(behind_); ++word) {
            for (std::uint64_t both = behind_[word] & ahead_[word]; both != 0; both &= both - 1) {
                const int place = word * places_a_word + std::countr_zero(both);
                pairs_.emplace_back(place, place);
            }
        }
        if (pairs_.empty()) pair_across_gaps();
        return draft_->rng.pick(pairs_);
    }

    // For halves that have no place in common.
    void pair_across_gaps() {
        constexpr int none = -1;
        int nearest = std::numeric_limits<int>::max();
        int one = none;
        int other = none;
        for (int word = 0; word < std::ssize(behind_); ++word) {
            for (std::uint64_t any = behind_[word] | ahead_[word]; any != 0; any &= any - 1) {
                const int bit = std::countr_zero(any);
                (((behind_[word] >> bit) & 1U) != 0 ? one : other) = word * places_a_word + bit;
                const int gap = std::abs(one - other);
                if (one == none || other == none || gap > nearest) continue;
                if (gap < std::exchange(nearest, gap)) pairs_.clear();
                pairs_.emplace_back(one, other);
            }
        }
    }

    // In a straight line, rightwards or downwards.
    void dig(Cell first, Cell last) {
        const Box box{first, last - first + Cell{1, 1}};
        const Cell way = first.y == last.y ? Cell{1, 0} : Cell{0, 1};
        for (int step = 0; step < box.area(); ++step)
            (*draft_)[first + way * step] = Terrain::corridor;
        note_dug(box);
    }

    void note_dug(Box box) {
        dug_rows_.set(box.first.y, box.size.y, box.first.x, box.size.x);
        dug_columns_.set(box.first.x, box.size.x, box.first.y, box.size.y);
    }

    Draft* draft_;
    BitLines dug_rows_;
    BitLines dug_columns_;
    int tiles_dug_ = 0;
    // Members so that their allocations are reused.
    Places behind_;
    Places ahead_;
    std::vector<std::pair<int, int>> pairs_;
};

void build_bsp(Draft& draft) {
    draft.begin(draft.size(), Terrain::wall);
    draft.map.partitions = {{{}, draft.size() - Cell{1, 1}}};
    draft.show("Begin with solid rock");
    std::vector<std::vector<Cut>> rounds;
    while (std::ssize(rounds) < draft.parameter("splits")) {
        std::vector<Cut> cuts = split_parts(draft);
        if (cuts.empty()) break;
        rounds.push_back(std::move(cuts));
        draft.show(fmt::format("Split the longer sides: {} parts", draft.map.partitions.size()));
    }
    dig_rooms(draft);
    draft.show("Dig a room in each part");
    CorridorBuilder builder(draft);
    for (auto round = std::ssize(rounds); round > 0; --round) {
        for (const Cut& cut : rounds[round - 1]) builder.join(cut);
        draft.show(fmt::format("Join the halves of split {}", round));
    }
    draft.map.partitions = {};
    draft.map.metrics = {{"rooms", static_cast<int>(draft.map.rooms.size())},
                         {"depth", static_cast<int>(rounds.size())},
                         {"corridor_tiles", builder.tiles_dug()}};
}

}  // namespace

Generator bsp_generator() {
    return {
        "bsp",
        Family::bsp,
        {80, 40},
        {7, 7},
        8192,
        {map_parameter("splits", "The most times that a part is halved", 0, 64, 64),
         map_parameter("partition", "The least side of a part, with its wall", 6, 40, 6),
         map_parameter("balance", "The least share of a side, in percent, that a half takes", 20,
                       50, 35),
         map_parameter("room", "The least side of a room, where its part has the space", 3, 39, 3)},
        build_bsp};
}

}  // namespace perennial::maps
