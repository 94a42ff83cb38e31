#include "content/pairs/level_form.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"

namespace perennial::pairs {
namespace {

// The grounds, and then the pieces, which lie on cloth.
constexpr std::string_view signs = ".#T~oABCDE";
constexpr int first_piece_sign = 4;
constexpr int max_gates = 2 * max_side * (max_side - 1);
constexpr std::array<std::string_view, 4> direction_names{"u", "r", "d", "l"};

int sign_at(const Board& board, Cell cell) {
    const Piece piece = board.start[cell];
    return piece == Piece::none ? static_cast<int>(board.ground[cell])
                                : first_piece_sign + static_cast<int>(piece) - 1;
}

void put_sign(Board& board, Cell cell, int sign) {
    if (sign < first_piece_sign) {
        board.ground[cell] = static_cast<Ground>(sign);
    } else {
        board.start[cell] = static_cast<Piece>(sign - first_piece_sign + 1);
    }
}

int number_of(const Gate& gate) {
    return 4 * Position::index_of(gate.at) + static_cast<int>(gate.direction);
}

std::vector<Gate> gates_in_order(const Board& board) {
    std::vector<Gate> gates = board.gates;
    std::ranges::sort(gates, {}, number_of);
    return gates;
}

void read_row(const JsonField& field, int y, Board& board) {
    const std::string row = fold_name(field.text());
    const std::string folded_signs = fold(signs);
    if (row.find_first_not_of(folded_signs) != std::string::npos)
        field.refuse(
            fmt::format("may hold only . # T ~ o and A to E, but is {}", in_quotes(field.text())));
    if (std::ssize(row) != board.ground.width()) {
        field.refuse(fmt::format("has {}, but the first row has {}",
                                 counted(std::ssize(row), "cell"), board.ground.width()));
    }
    for (int x = 0; x < std::ssize(row); ++x)
        put_sign(board, {x, y}, static_cast<int>(folded_signs.find(row[x])));
}

Gate read_gate(const JsonField& field) {
    field.allow_only({"at", "direction"});
    const std::vector<JsonField> at = field["at"].exactly(2);
    return {{at[0].integer(0, max_side - 1), at[1].integer(0, max_side - 1)},
            directions[field["direction"].choice(direction_names)]};
}

}  // namespace

std::string text_of(const Board& board) {
    std::vector<std::string> lines(2 * board.ground.height() - 1,
                                   std::string(2 * board.ground.width() - 1, ' '));
    for (const Cell cell : board.ground.cells())
        lines[2 * cell.y][2 * cell.x] = signs[sign_at(board, cell)];
    for (const Gate& gate : board.gates) {
        const Cell edge = gate.at * 2 + gate.direction;
        lines[edge.y][edge.x] = std::string_view("^>v<")[static_cast<int>(gate.direction)];
    }
    for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
    if (std::ranges::none_of(board.gates, is_vertical, &Gate::direction)) std::erase(lines, "");
    return fmt::format("{}\n", fmt::join(lines, "\n"));
}

void write_json(const Board& board, Json& json) {
    std::vector<std::string> rows(board.ground.height());
    for (const Cell cell : board.ground.cells()) rows[cell.y] += signs[sign_at(board, cell)];
    json = {{"rows", rows}, {"gates", Json::array()}};
    for (const auto& [at, direction] : gates_in_order(board)) {
        json["gates"].push_back(
            {{"at", {at.x, at.y}}, {"direction", std::string{letter_of(direction)}}});
    }
}

Board read_json(const JsonField& json) {
    json.allow_only({"rows", "gates"});
    const std::vector<JsonField> rows = json["rows"].items(max_side);
    const auto width = rows.empty() ? 0 : std::ssize(fold_name(rows.front().text()));
    Board board{Grid<Ground>(static_cast<int>(std::min<std::ptrdiff_t>(width, max_side)),
                             static_cast<int>(rows.size()))};
    if (width > max_side)
        rows.front().refuse(fmt::format("is longer than the limit of {} cells", max_side));
    for (int y = 0; y < board.ground.height(); ++y) read_row(rows[y], y, board);
    for (const JsonField& gate : json.list("gates", max_gates))
        board.gates.push_back(read_gate(gate));
    if (const std::string fault = fault_in(board); !fault.empty()) json.refuse(fault);
    return board;
}

void pack_board(const Board& board, Packer& packer) {
    packer.put(board.ground.width(), 1);
    packer.put(board.ground.height(), 1);
    for (const Cell cell : board.ground.cells()) packer.put(sign_at(board, cell));
    packer.put(std::ssize(board.gates));
    for (const Gate& gate : gates_in_order(board)) packer.put(number_of(gate));
}

Board unpack_board(Unpacker& unpacker) {
    const int width = unpacker.take(1, max_side);
    const int height = unpacker.take(1, max_side);
    Board board{Grid<Ground>(width, height)};
    for (const Cell cell : board.ground.cells())
        put_sign(board, cell, unpacker.take(0, static_cast<int>(signs.size()) - 1));
    for (int left = unpacker.take(0, max_gates); left > 0; --left) {
        const int number = unpacker.take(0, 4 * max_cells - 1);
        board.gates.push_back({Position::cell_at(number / 4), directions[number % 4]});
    }
    if (!fault_in(board).empty()) Unpacker::refuse();
    return board;
}

}  // namespace perennial::pairs
