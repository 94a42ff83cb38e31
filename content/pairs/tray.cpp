#include "content/pairs/tray.hpp"

#include <bit>
#include <optional>
#include <utility>

namespace perennial::pairs {
namespace {

// How far a cell's bit turns leftwards for one step, by direction.
constexpr std::array<int, 4> step_rotations{-max_side, 1, max_side, -1};
constexpr CellBits last_column = 0x8'2082'0820;

// The fruit that lies beside its twin.
CellBits pairs_in(const BitPosition& position) {
    const auto with_twin_at = [&](int gap) {
        CellBits same = position.fruit();
        for (const CellBits word : position.words) same &= ~(word ^ (word >> gap));
        return same;
    };
    const CellBits across = with_twin_at(1) & ~last_column;
    const CellBits down = with_twin_at(max_side);
    return across | (across << 1) | down | (down << max_side);
}

// Takes the furthest of these cells from `from` on, that way.
Cell take_furthest(CellBits& cells, Cell from, Direction direction) {
    Cell furthest = from;
    for (Cell at = from; at.x >= 0 && at.x < max_side && at.y >= 0 && at.y < max_side;
         at = at + direction) {
        if ((cells & bit_at(at)) != 0) furthest = at;
    }
    cells &= ~bit_at(furthest);
    return furthest;
}

}  // namespace

Tray::Tray(const Board& board) {
    CellBits open = 0;
    for (const Cell cell : board.ground.cells()) {
        if (is_open(board.ground[cell])) open |= bit_at(cell);
        if (board.ground[cell] == Ground::mud) mud_ |= bit_at(cell);
    }
    for (std::size_t way = 0; way < can_leave_.size(); ++way)
        can_leave_[way] = open & std::rotr(open, step_rotations[way]);
    can_leave_[static_cast<int>(Direction::right)] &= ~last_column;
    can_leave_[static_cast<int>(Direction::left)] &= ~(last_column << 1);
    for (const Gate& gate : board.gates) {
        const Gate barred = gate.reversed();
        can_leave_[static_cast<int>(barred.direction)] &= ~bit_at(barred.at);
    }
}

// Each round moves by one cell every piece that has a free cell ahead, and the one behind it. Fruit
// sticks in mud.
bool Tray::slide(BitPosition& position, Direction direction) const {
    const int rotation = step_rotations[static_cast<int>(direction)];
    const CellBits can_leave = can_leave_[static_cast<int>(direction)];
    BitPosition now = position;
    const auto movers = [&] {
        const CellBits able = now.occupied() & can_leave & ~(now.fruit() & mud_);
        const CellBits leaders = able & ~std::rotr(now.occupied(), rotation);
        return leaders | (able & std::rotr(leaders, rotation));
    };
    CellBits moving = movers();
    if (moving == 0) return false;
    for (; moving != 0; moving = movers()) {
        for (CellBits& word : now.words)
            word = (word & ~moving) | std::rotl(word & moving, rotation);
    }
    position = now;
    return true;
}

[[gnu::flatten]] Tilt Tray::tilt(BitPosition& position, Direction direction) const {
    if (!slide(position, direction)) return Tilt::still;
    if ((position.fruit() & mud_) != 0) return Tilt::spoilt;
    const CellBits leaving = pairs_in(position);
    for (CellBits& word : position.words) word &= ~leaving;
    return Tilt::moved;
}

bool Tray::tilt(Position& position, Direction direction, Events<Event> events) const {
    BitPosition slid = BitPosition::of(position);
    if (!slide(slid, direction)) return false;
    const CellBits spoilt = slid.fruit() & mud_;
    for (CellBits& word : slid.words) word &= ~spoilt;
    const CellBits leaving = pairs_in(slid);
    CellBits places = slid.occupied() | spoilt;
    std::array<std::optional<Event>, fruit_kinds> meetings{};
    // Pieces keep their order, so the foremost of a line has the furthest of its places.
    const bool goes_forwards = direction == Direction::right || direction == Direction::down;
    for (int turn = 0; turn < max_cells; ++turn) {
        const Cell from = Position::cell_at(goes_forwards ? max_cells - 1 - turn : turn);
        const Piece piece = std::exchange(position[from], Piece::none);
        if (piece == Piece::none) continue;
        const Cell to = take_furthest(places, from, direction);
        const bool spoils = (spoilt & bit_at(to)) != 0;
        if (to != from)
            events.emit({spoils ? Event::Kind::spoil : Event::Kind::slide, piece, from, to});
        if ((leaving & bit_at(to)) == 0) {
            position[to] = spoils ? Piece::spoilt : piece;
            continue;
        }
        auto& meeting = meetings[static_cast<int>(piece) - static_cast<int>(Piece::apple)];
        meeting = Event{Event::Kind::meet, piece, meeting ? meeting->from : to, to};
    }
    for (const std::optional<Event>& meeting : meetings) {
        if (meeting) events.emit(*meeting);
    }
    return true;
}

}  // namespace perennial::pairs
